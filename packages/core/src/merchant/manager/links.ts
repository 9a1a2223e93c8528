import type { Link } from './note'
import type { ProductState } from './state'
import { findNamed } from './text'

type Choice = [option: string, choice: string]

/** What a choice was called before: the one that exactly the same variants had. */
export function formerChoice(
  { variants }: ProductState,
  option: string,
  choice: string,
): Choice | undefined {
  const kept = variants.filter(({ id, former }) => id || former)
  const isOn = kept.map(({ choices }) => choices[option] === choice)
  const first = kept[isOn.indexOf(true)]
  const candidates = Object.entries(first?.former ?? first?.choices ?? {}).filter(([name, value]) =>
    kept.every(({ choices, former = choices }, index) => (former[name] === value) === isOn[index]),
  )
  return (
    candidates.find(([name]) => name === option) ??
    candidates.find(([, value]) => value === choice) ??
    candidates[0]
  )
}

/** The links that outlive a change, under the names that their choices then have. */
export function linksAfter(links: Link[], before: ProductState, wanted: ProductState): Link[] {
  if (!links.length) return []
  const keyOf = ({ id, url }: ProductState['images'][number]): string => id ?? url
  const removed = new Set(before.images.map(keyOf))
  for (const picture of wanted.images) removed.delete(keyOf(picture))
  const owners = [...before.options, ...before.modifiers]
  return [...wanted.options, ...wanted.modifiers].flatMap(({ name: option, choices = [] }) =>
    choices.flatMap(({ name: choice }): Link[] => {
      const owner = findNamed(owners, option)
      const namesake = findNamed(owner?.choices, choice)
      const [wasOption, wasChoice] = namesake
        ? [owner?.name, namesake.name]
        : (formerChoice(wanted, option, choice) ?? [])
      const [, , media = []] =
        links.find((link) => link[0] === wasOption && link[1] === wasChoice) ?? []
      const left = media.filter((key) => !removed.has(key))
      return left.length ? [[option, choice, left]] : []
    }),
  )
}
