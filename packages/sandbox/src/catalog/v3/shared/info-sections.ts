import type { Hono } from 'hono'
import { type Input, optionalString, required, requireObject } from '../../../kernel/body'
import type { Caller } from '../../../kernel/context'
import { indexed, sortable } from '../../../query/schema'
import { endpointsOf } from '../../access'
import { readAll } from '../../input'
import type { Entity, InfoSection } from '../../model'
import type { CatalogState } from '../../state'
import { entityFields, entityView } from '../entity'
import { optionalName, refusal } from '../input'
import { readDescription, richContentView, storedHtml } from '../rich-text'
import { EVENT_PREFIX } from '../stock-events'
import { changeUsers, createRow, type Kind, rowWithId, usersOf } from './kind'
import { namedEntityRoutes } from './routes'

type Row = Entity & InfoSection

const uniqueNameOf = (row: Row): string => row.uniqueName

function readContent(section: Input, path: string): Partial<Omit<InfoSection, 'id'>> {
  return readAll<Partial<Omit<InfoSection, 'id'>>>({
    uniqueName: () => optionalName(section.uniqueName, `${path}.uniqueName`, 100),
    title: () => optionalName(section.title, `${path}.title`, 50),
    description: () => readDescription(section, path),
  })
}

function copyOf({ id, uniqueName, title, description }: Row): InfoSection {
  return { id, uniqueName, title, description }
}

function infoSectionKind(state: CatalogState): Kind<Row> {
  return {
    state,
    table: state.infoSections,
    noun: 'info section',
    key: 'infoSection',
    event: `${EVENT_PREFIX}info_section`,
    schema: {
      name: 'info sections',
      paging: ['cursor'],
      sequence: (row) => row.numericId,
      fields: {
        ...entityFields,
        uniqueName: indexed(sortable('string', uniqueNameOf)),
        title: sortable('string', (row) => row.title),
      },
    },
    fields: ['ASSIGNED_PRODUCTS_COUNT'],
    uniqueKey: uniqueNameOf,
    read(section, path, isNew) {
      const content = readContent(section, path)
      if (content.description) content.description = storedHtml(state.context, content.description)
      if (!isNew) return content
      required(content.uniqueName, `${path}.uniqueName`)
      required(content.title, `${path}.title`)
      return { description: '', ...content }
    },
    view: (row, fields) => ({
      ...entityView(row),
      uniqueName: row.uniqueName,
      title: row.title,
      description: richContentView(row.description),
      plainDescription: row.description,
      assignedProductsCount: fields.length > 0 ? usersOf(state, row).length : undefined,
    }),
    afterUpdate: (row) =>
      changeUsers(state, row, ({ infoSections }) => ({
        infoSections: infoSections.map((each) => (each.id === row.id ? copyOf(row) : each)),
      })),
    beforeDelete: (row) =>
      changeUsers(state, row, ({ infoSections }) => ({
        infoSections: infoSections.filter(({ id }) => id !== row.id),
      })),
  }
}

/** Names a section by its id or its unique name. */
export function readInfoSection(section: Input, path: string): Partial<InfoSection> {
  const id = optionalString(section.id, `${path}.id`)
  const content = readContent(section, path)
  required(id ?? content.uniqueName, `${path}.uniqueName`)
  return { id, ...content }
}

/** A section that exists keeps its title and text, whatever is sent beside its name. */
function obtain(state: CatalogState, caller: Caller, given: Partial<InfoSection>): Row {
  const kind = infoSectionKind(state)
  const { id, uniqueName = '', title, description = '' } = given
  const known = id ? rowWithId(kind, id) : kind.table.find(uniqueNameOf, uniqueName)
  if (known) return known
  if (!title)
    throw refusal(
      'INFO_SECTION_CREATION_FAILED',
      `The new info section "${uniqueName}" needs a title.`,
    )
  return createRow(kind, caller, {
    uniqueName,
    title,
    description: storedHtml(state.context, description),
  })
}

export function linkInfoSection(
  state: CatalogState,
  caller: Caller,
  given: Partial<InfoSection>,
): InfoSection {
  return copyOf(obtain(state, caller, given))
}

export function infoSectionRoutes(state: CatalogState): Hono {
  return namedEntityRoutes('info-sections', infoSectionKind(state), endpointsOf(state, 'v3'), {
    one: 'infoSection',
    many: 'infoSections',
    read(value, path) {
      const given = readInfoSection(requireObject(value, path), path)
      return (caller) => obtain(state, caller, given)
    },
  })
}
