import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';

const apiUrl = process.env.API_URL ?? 'http://127.0.0.1:3000';

const TEXT = String.raw`(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")`;
const API_PROSE = new RegExp(String.raw`\.describe\(\s*${TEXT},?\s*\)|\bsummary:\s*${TEXT},`, 'g');

/** The contracts' summaries and descriptions are for the OpenAPI document, and would only slow the first load. */
const withoutApiProse: Plugin = {
  name: 'withoutApiProse',
  apply: 'build',
  transform: (code, id) => (id.includes('/packages/contracts/') ? code.replace(API_PROSE, '') : null),
};

export default defineConfig({
  plugins: [react(), withoutApiProse],
  resolve: { conditions: ['@balcao/source', ...defaultClientConditions] },
  server: {
    host: '127.0.0.1',
    port: Number(process.env.PORT ?? 5173),
    strictPort: true,
    proxy: { '/api': apiUrl, '/widget': apiUrl, '/socket.io': { target: apiUrl, ws: true } },
  },
  build: {
    // The content security policy allows no fonts in data: addresses.
    assetsInlineLimit: 0,
    // React, MUI, the shell and the inbox: about 330 kB once gzipped.
    chunkSizeWarningLimit: 1150,
    rolldownOptions: {
      checks: { moduleLevelDirective: false },
      // The first load lists the address of every other chunk.
      output: { chunkFileNames: 'assets/[hash].js' },
    },
  },
});
