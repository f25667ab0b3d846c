import { defaultClientConditions, defineConfig } from 'vite';

// The loader is one plain script with a fixed name, so it is built apart from the two pages.
export default defineConfig(({ mode }) => ({
  base: '/widget/',
  resolve: { conditions: ['@balcao/source', ...defaultClientConditions] },
  build:
    mode === 'loader'
      ? {
          emptyOutDir: false,
          lib: {
            entry: 'src/loader/main.ts',
            formats: ['iife'],
            name: 'balcao',
            fileName: () => 'widget.js',
          },
        }
      : { modulePreload: { polyfill: false }, rolldownOptions: { input: ['chat.html', 'test.html'] } },
}));
