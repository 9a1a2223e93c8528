import type ts from 'typescript'
import { namesakeOf } from '../namesakes'
import type { Comparer } from './compare'
import { type Declarations, ENTRIES } from './program'

/** Holds the arguments and result of each of our methods against the official request and answer. */
export function compareMethods(declarations: Declarations, { compare }: Comparer): string[] {
  const { checker, typeOf, fieldOf } = declarations
  const resultOf = (symbol: ts.Symbol): ts.Type | undefined =>
    typeOf(symbol).getCallSignatures()[0]?.getReturnType()

  /** An argument is a field of the request if one has its name, and else is spread into it. */
  function compareArgument(argument: ts.Symbol, request: ts.Type, path: string): void {
    const ours = typeOf(argument)
    const field = fieldOf(request, argument.name)
    const isSpread = argument.name === 'options' && !ours.getStringIndexType()
    if (isSpread) compare(ours, request, `${path}(options)`)
    else if (field) compare(ours, field, `${path}(${argument.name})`)
  }

  /** A result that shares no field with the answer is the entity inside its envelope. */
  function compareResult(ours: ts.Type, answer: ts.Type, path: string): void {
    const [entity] = answer.getProperties()
    const isWhole = ours.getProperties().some(({ name }) => answer.getProperty(name))
    compare(ours, isWhole || !entity ? answer : typeOf(entity), `${path}()`)
  }

  const official = declarations.official('wire')
  const compared: string[] = []
  for (const [module, symbol] of ENTRIES.flatMap((entry) => [...declarations.ours(entry)])) {
    const namespaces = official.filter(([name]) => name === namesakeOf(module))
    for (const method of (namespaces[0] && resultOf(symbol)?.getProperties()) ?? []) {
      const namesake = namespaces.map(([, exports]) => exports.get(method.name)).find(Boolean)
      const endpoint = namesake && resultOf(namesake)
      if (!endpoint) continue
      const path = `${module}.${method.name}`
      const request = fieldOf(endpoint, '__originalRequestType') as ts.Type
      const answer = fieldOf(endpoint, '__originalResponseType') as ts.Type
      for (const signature of typeOf(method).getCallSignatures()) {
        for (const argument of signature.parameters) compareArgument(argument, request, path)
        // A builder is no promise. Its items are compared through the overload that takes a query.
        const result = signature.getReturnType()
        if (!result.getProperty('then')) continue
        compareResult(checker.getAwaitedType(result) as ts.Type, answer, path)
      }
      compared.push(path)
    }
  }
  return compared
}
