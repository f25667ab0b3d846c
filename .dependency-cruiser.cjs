const test = '\\.test\\.ts$';

/** Code in `from` may import no workspace package but its own and those in `allowed`. */
const layer = (from, allowed) => ({
  name: `${from.split('/')[1]}-imports-one-way`,
  from: { path: `^${from}/`, pathNot: test },
  to: { path: '^(apps|packages|scripts|tests)/', pathNot: `^(${[from, ...allowed].join('|')})/` },
});

/** Each folder in `parent` is a feature, which the rest of its package uses only through its index. */
function features(parent) {
  const inside = { path: `^${parent}/[^/]+/`, pathNot: [`^${parent}/[^/]+/index\\.tsx?$`] };
  return [
    {
      name: 'features-meet-at-their-index',
      from: { path: `^${parent}/([^/]+)/` },
      to: { ...inside, pathNot: [...inside.pathNot, `^${parent}/$1/`] },
    },
    { name: 'features-are-used-by-their-index', from: { pathNot: [`^${parent}/[^/]+/`] }, to: inside },
  ];
}

const rules = [
  layer('packages/contracts', []),
  layer('packages/core', ['packages/contracts']),
  layer('apps/web', ['packages/contracts']),
  layer('apps/api', ['packages/contracts', 'packages/core']),
  layer('apps/worker', ['packages/contracts', 'packages/core']),
  layer('packages/sandbox', ['packages/contracts', 'packages/core']),
  ...features('packages/contracts/src'),
  ...features('packages/core/src'),
  ...features('apps/web/src/features'),
  ...features('apps/worker/src/channels'),
  {
    name: 'baileys-stays-in-its-channel',
    from: { pathNot: '^(apps/worker/src/channels/baileys|packages/sandbox)/' },
    to: { path: '@whiskeysockets/baileys' },
  },
  {
    name: 'web-features-do-not-import-the-shell',
    from: { path: '^apps/web/src/(features|ui)/' },
    to: { path: '^apps/web/src/app/' },
  },
  {
    name: 'tickets-do-not-import-bots',
    from: { path: '^packages/core/src/tickets/' },
    to: { path: '^packages/core/src/(bots|webhooks|campaigns)/' },
  },
  // A cycle that passes through an `import type` is gone when the code runs.
  { name: 'no-cycles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
  { name: 'no-unresolved-imports', from: {}, to: { couldNotResolve: true } },
  {
    name: 'no-catch-all-folders',
    from: {},
    module: {
      path: '^(apps|packages|scripts)/.*\\b(utils?|helpers?|common)/',
      numberOfDependentsLessThan: 100,
    },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@balcao/source', 'import', 'require', 'node', 'default', 'types'],
    },
  },
};
