import { vi } from 'vitest';

// Files share a process, and with it the built packages. The tests' own modules start afresh for each.
vi.resetModules();
