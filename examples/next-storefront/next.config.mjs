/** @type {import('next').NextConfig} */
export default {
  // Otherwise `next dev` writes an AGENTS.md into this folder.
  agentRules: false,
  experimental: { agentUpgrade: false },
}
