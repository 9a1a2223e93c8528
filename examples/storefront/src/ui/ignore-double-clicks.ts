/**
 * The page changes after the first half of a double click, so the second half lands on whatever
 * has moved under the pointer: the next line's Remove, say. This drops it, unless both halves are
 * on the same control inside a `data-repeatable` element, such as a stepper's plus.
 */
export function ignoreDoubleClicks(): void {
  let firstControl: Element | null = null
  function onClick(event: MouseEvent): void {
    const control = (event.target as Element).closest('[data-repeatable] button')
    if (event.detail <= 1) {
      firstControl = control
    } else if (!control || control !== firstControl) {
      event.preventDefault()
      event.stopPropagation()
    }
  }
  document.addEventListener('click', onClick, { capture: true })
}
