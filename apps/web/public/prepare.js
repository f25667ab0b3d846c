// Runs before the first paint and before any module. A file, because inline scripts are not allowed.
{
  let mode = null;
  try {
    mode = localStorage.getItem('preferredTheme');
  } catch {
    // Storage is blocked: follow the system.
  }
  if (mode !== 'light' && mode !== 'dark') {
    mode = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  }
  document.documentElement.dataset.theme = mode;

  // Else zod tries eval as the first schema is defined, which the content security policy forbids.
  Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
}
