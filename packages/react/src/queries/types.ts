import type { InfiniteData } from '@tanstack/react-query'

interface QueryBase {
  queryKey: readonly unknown[]
  staleTime?: number
  retry: false
  networkMode: 'always'
  refetchOnReconnect: true
}

/** Options for `useQuery`, `useSuspenseQuery` and `prefetchQuery`. */
export interface Query<Data> extends QueryBase {
  queryFn: () => Promise<Data>
}

/** Options for `useInfiniteQuery`, `useSuspenseInfiniteQuery` and `prefetchInfiniteQuery`. */
export interface PagedQuery<Page, Data> extends QueryBase {
  queryFn: (context: { pageParam: string | null }) => Promise<Page>
  initialPageParam: string | null
  getNextPageParam: (page: Page) => string | null | undefined
  select: (data: InfiniteData<Page, string | null>) => Data
}
