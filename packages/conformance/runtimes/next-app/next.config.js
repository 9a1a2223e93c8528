export default {
  basePath: '/shop',
  // As a site in several languages does to every path.
  redirects: async () => [
    { source: '/api/session', destination: '/en/api/session', permanent: false },
  ],
  experimental: { cpus: 1 },
}
