import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [react()],
  // The workspace links @handcart/react, which has copies of these for its own tests.
  resolve: { dedupe: ['react', 'react-dom', '@tanstack/react-query'] },
})
