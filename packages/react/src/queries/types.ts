import type { InfiniteData, QueryClient } from '@tanstack/react-query'

/** What TanStack Query passes to a `queryFn`. */
export interface QueryContext {
  client?: QueryClient
  queryKey?: readonly unknown[]
}

interface QueryBase {
  queryKey: readonly unknown[]
  staleTime?: number
  retry: false
  networkMode: 'always'
  refetchOnReconnect: true
}

/** Options for `useQuery`, `useSuspenseQuery` and `prefetchQuery`. */
export interface Query<Data> extends QueryBase {
  queryFn: (context?: QueryContext) => Promise<Data>
}

/** Options for `useInfiniteQuery`, `useSuspenseInfiniteQuery` and `prefetchInfiniteQuery`. */
export interface PagedQuery<Page, Data> extends QueryBase {
  queryFn: (context: QueryContext & { pageParam: string | null }) => Promise<Page>
  initialPageParam: string | null
  getNextPageParam: (page: Page) => string | null | undefined
  select: (data: InfiniteData<Page, string | null>) => Data
}
