const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' }

/** The text of each paragraph or list item of the catalog's simple HTML. */
export function paragraphsOf(html: string): string[] {
  return html
    .split(/<\/(?:p|li)>/)
    .map((part) =>
      part
        .replace(/<[^<>]*>/g, '')
        .replace(/&(amp|lt|gt|quot|nbsp);/g, (_, name) => ENTITIES[name] ?? ''),
    )
    .filter(Boolean)
}

/** Rich content made of plain paragraphs. Formatting survives in the HTML form only. */
export function richContentView(html: string): object {
  const nodes = paragraphsOf(html).map((text, index) => ({
    type: 'PARAGRAPH',
    id: `p${index}`,
    nodes: [{ type: 'TEXT', id: '', nodes: [], textData: { text, decorations: [] } }],
    paragraphData: {},
  }))
  return { nodes, metadata: { version: 1 } }
}
