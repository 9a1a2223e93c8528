/** Adds a button to the page, and resolves when it is clicked. */
export function clicked(label) {
  const button = Object.assign(document.createElement('button'), { textContent: label })
  document.body.append(button)
  return new Promise((resolve) => button.addEventListener('click', resolve))
}
