import ts from 'typescript'
import type { Comparer } from './compare'
import type { Declarations } from './program'

/** Holds the payload of each of our event types against the official one. */
export function compareEvents(declarations: Declarations, { compare }: Comparer): string[] {
  const { checker, typeOf, fieldOf } = declarations
  const ours = checker.getDeclaredTypeOfSymbol(
    declarations.ours('webhooks').get('WebhookEventMap') as ts.Symbol,
  )
  const wire = declarations.official('wire')
  const compared = new Set<string>()

  /** Handlers are declared in the official SDK's own form. Its wire twin has the same name. */
  function onTheWire(namespace: string, type: ts.Type): ts.Type {
    const twin = wire
      .filter(([name]) => name === namespace)
      .map(([, exports]) => exports.get(`${type.symbol?.name}Original`))
      .find(Boolean)
    return twin ? checker.getDeclaredTypeOfSymbol(twin) : type
  }

  for (const [namespace, exports] of declarations.official('sdk')) {
    for (const [name, symbol] of exports) {
      if (!/^on[A-Z]/.test(name)) continue
      const definition = typeOf(symbol)
      const type = fieldOf(definition, 'type')
      const event = type?.isStringLiteral() && fieldOf(ours, type.value)
      if (!event) continue
      const envelope = fieldOf(definition, '__payload')
      for (const part of ['entity', 'data']) {
        const [own, official] = [fieldOf(event, part), fieldOf(envelope, part)]
        if (!own || own.flags & ts.TypeFlags.Never) continue
        // Some deletions are declared without an entity, which is why ours is optional there.
        if (!official && type.value.endsWith('_deleted') && part === 'entity')
          compared.add(type.value)
        if (!official) continue
        compare(own, onTheWire(namespace, official), type.value)
        compared.add(type.value)
      }
    }
  }
  return [...compared]
}
