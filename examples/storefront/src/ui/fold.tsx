import type { ReactElement, ReactNode } from 'react'

interface FoldProps {
  title: string
  open: boolean
  onToggle(open: boolean): void
  children: ReactNode
}

/** A section that opens. Its content mounts, and so reads from Wix, only while it is open. */
export function Fold({ title, open, onToggle, children }: FoldProps): ReactElement {
  return (
    <details className="fold" open={open} onToggle={(event) => onToggle(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  )
}
