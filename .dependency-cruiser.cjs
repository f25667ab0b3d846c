const test = '\\.test\\.ts$';

/** Code in `from` may import no workspace package but its own and those in `allowed`. */
const layer = (from, allowed) => ({
  name: `${from.split('/')[1]}-imports-one-way`,
  from: { path: `^${from}/`, pathNot: test },
  to: { path: '^(apps|packages|scripts|tests)/', pathNot: `^(${[from, ...allowed].join('|')})/` },
});

/** Each `folder` in `parent` is a feature, which the rest of its package uses only through its index. */
function features(parent, folder = '[^/]+') {
  const inside = { path: `^${parent}/${folder}/`, pathNot: [`^${parent}/${folder}/index\\.tsx?$`] };
  return [
    {
      name: 'features-meet-at-their-index',
      from: { path: `^${parent}/(${folder})/`, pathNot: test },
      to: { ...inside, pathNot: [...inside.pathNot, `^${parent}/$1/`] },
    },
    { name: 'features-are-used-by-their-index', from: { pathNot: [`^${parent}/${folder}/`] }, to: inside },
  ];
}

const base = ['infra', 'accounts', 'channels', 'contacts', 'inbox'];
const channels = ['meta', 'whatsapp', 'email', 'telegram'];
const others =
  'hosting automation knowledge ai siteChat outreach developers reports sales dealership team'.split(' ');
const upper = [...channels, ...others];

/** Lowest first. */
const modules = [...base, ...upper, 'operations', 'startup'];

/** In `parent`, each module imports only from those before it. */
const layered = (parent) =>
  modules.slice(0, -1).map((name, place) => ({
    name: 'modules-import-downwards',
    from: { path: `^${parent}/${name}/` },
    to: { path: `^${parent}/(${modules.slice(place + 1).join('|')})/` },
  }));

const FEATURE_OF_A_MODULE = '[^/]+/[^/]+';

const rules = [
  layer('packages/contracts', []),
  layer('packages/client', ['packages/contracts']),
  layer('packages/core', ['packages/contracts']),
  layer('apps/web', ['packages/contracts']),
  layer('apps/widget', ['packages/contracts']),
  layer('apps/api', ['packages/contracts', 'packages/core']),
  layer('apps/worker', ['packages/contracts', 'packages/core']),
  layer('packages/sandbox', ['packages/contracts', 'packages/core']),
  ...['packages/contracts/src', 'packages/core/src', 'apps/web/src/features'].flatMap((parent) =>
    features(parent, FEATURE_OF_A_MODULE),
  ),
  ...['packages/contracts/src', 'packages/core/src', 'apps/api/src/routes', 'apps/web/src/features'].flatMap(
    layered,
  ),
  {
    name: 'upper-modules-meet-at-their-index',
    from: { path: '^packages/core/src/([^/]+)/' },
    to: { path: `^packages/core/src/(${upper.join('|')})/[^/]+/`, pathNot: '^packages/core/src/$1/' },
  },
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
    name: 'web-shared-code-knows-no-feature',
    from: { path: '^apps/web/src/(client|ui)/' },
    to: { path: '^apps/web/src/features/' },
  },
  { name: 'no-cycles', from: {}, to: { circular: true } },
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
