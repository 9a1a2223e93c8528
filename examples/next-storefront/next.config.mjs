/** @type {import('next').NextConfig} */
export default {
  // Next streams a page's icon link, and a browser that has not seen it yet asks for this path.
  rewrites: async () => [{ source: '/favicon.ico', destination: '/icon.svg' }],

  // Otherwise `next dev` writes an AGENTS.md into this folder.
  agentRules: false,
  experimental: { agentUpgrade: false },
}
