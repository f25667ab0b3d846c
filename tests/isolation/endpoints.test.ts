import { listEndpoints, permissionForKeys, permissionsOf, rolePermissions } from '@balcao/contracts';
import { query, sql } from '@balcao/core';
import { afterAll, describe, expect, it } from 'vitest';
import { randomFrom } from '../rig/random.ts';
import { givenKey } from '../support/apiKeys.ts';
import { callerOf, listen } from '../support/caller.ts';
import { givenCompany, newNumber, PASSWORD, signIn } from '../support/given.ts';
import { picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { givenHolder, randomPermissions } from '../support/roles.ts';
import { referencesOf, requestFor } from './requests.ts';
import { givenTenant, platformKinds } from './tenant.ts';

// Everything here is generated from the endpoint table, so a new endpoint is tested as soon as it is declared.

const product = await startProduct();
const [ours, theirs] = await Promise.all([givenTenant(product, 'nosso'), givenTenant(product, 'alheio')]);
const stranger = callerOf(product.url);

const SHEET = { name: 'contatos.csv', bytes: Buffer.from('nome,numero,preco\nAna,5511988887777,1\n') };

const DOCUMENT = { name: 'trocas.txt', bytes: Buffer.from('Trocas em até 7 dias.') };
const PICTURE = { name: 'foto.png', bytes: picture() };
const guarded = listEndpoints().filter(({ endpoint }) => endpoint.access !== 'public');

/** Their records, one of each kind, which nothing that we do may reveal or change. */
const theirIds = new Map();
for (const { endpoint } of guarded) requestFor(endpoint, (kind) => theirIds.set(kind, undefined));
for (const kind of theirIds.keys()) theirIds.set(kind, await theirs.make(kind));
const theirRows = await theirs.rows();

const eavesdropper = await listen(product.url, { auth: { token: theirs.admin.token } }, afterAll);

/** Users with random roles, every other one limited to a store. `held` is what the manual says that they then have. */
const holders = [];
for (const seed of [1, 2]) {
  const permissions = randomPermissions(randomFrom(seed));
  const storeIds = seed % 2 ? [await ours.make('store')] : [];
  const lost = (await ours.admin.get('/permissions')).filter(
    ({ isCompanyWide }) => isCompanyWide && storeIds.length > 0,
  );
  const held = [
    ...permissions.filter((key) => !lost.some((each) => each.key === key)),
    'account.use',
    'directory.read',
  ];
  holders.push({ ...(await givenHolder(ours, permissions, { storeIds, queueIds: [ours.sales.id] })), held });
}

const keyWith = (permissions) => givenKey(product, ours.admin, permissions, { callsPerMinute: 60_000 });
const [widestKey, revokedKey] = [await keyWith(rolePermissions), await keyWith(rolePermissions)];
await ours.admin.delete(`/api-keys/${revokedKey.id}`);
/** By the one permission that each lacks. */
const narrowKeys = new Map();
for (const lacked of rolePermissions)
  narrowKeys.set(lacked, await keyWith(rolePermissions.filter((other) => other !== lacked)));

/** For calls that change nothing: reads, and those that are refused. */
const untouched = new Map();
async function sharedRecord(kind, author) {
  const key = `${kind} ${author.id}`;
  if (!untouched.has(key)) untouched.set(key, await ours.make(kind, author));
  return untouched.get(key);
}

/** A call about records of ours, fresh ones if it may change them. `foreignField` gets one of theirs instead. */
async function callAbout(endpoint, { foreignField = '', author = ours.admin } = {}) {
  const make = endpoint.method === 'GET' || foreignField ? sharedRecord : ours.make;
  const wanted = [];
  requestFor(endpoint, (kind, field) => wanted.push({ kind, field }));
  const ids = {};
  for (const { kind, field } of wanted) {
    if (field === foreignField) ids[field] = theirIds.get(kind);
    // An agent may only use a queue that they are in.
    else ids[field] = kind === 'queue' && field.startsWith('body') ? ours.sales.id : await make(kind, author);
  }
  return requestFor(endpoint, (_kind, field) => ids[field]);
}

/** Signing out ends the caller's session, so that call gets a new one afterwards. */
async function attemptAs(profile, endpoint, [method, path, body]) {
  const caller = profile === 'key' ? widestKey : ours.roles[profile];
  // Any but an admin pairs only the number that a connection already has.
  if (profile !== 'admin' && profile !== 'key' && path.startsWith('/whatsapp'))
    await query(
      sql`UPDATE connections SET number = ${body?.number?.replace(/\D/g, '') ?? newNumber()} WHERE id = ${/\d+/.exec(path)?.[0]} AND number IS NULL`,
    );
  for (const name of ['password', 'currentPassword']) if (body?.[name]) body[name] = PASSWORD;
  if (path === '/knowledge' && method === 'POST') return caller.upload(path, 'file', [DOCUMENT]);
  const needsFile = endpoint.upload && (!body || endpoint.upload.isSpreadsheet);
  const response = await (needsFile
    ? caller.upload(path, endpoint.upload.field, [endpoint.upload.isSpreadsheet ? SHEET : PICTURE])
    : caller
        .attempt(method, path, body)
        .set(profile === 'key' ? { 'Idempotency-Key': crypto.randomUUID() } : {}));
  if (path === '/auth/logout') Object.assign(caller, await signIn(product, caller.email));
  return response;
}

it('leaves open only the calls that must be', () => {
  const open = listEndpoints().filter(({ endpoint }) => endpoint.access === 'public');
  expect(open.map(({ name }) => name)).toEqual([
    'auth.login',
    'auth.refresh',
    'auth.setupStatus',
    'auth.setup',
    'billing.notice',
    'brand.show',
    'brand.image',
    'brand.manifest',
    'charges.notice',
    'cloudApi.handshake',
    'cloudApi.receive',
    'files.readSigned',
    'invitations.read',
    'invitations.accept',
    'meta.handshake',
    'meta.receive',
    'passwordReset.status',
    'passwordReset.ask',
    'passwordReset.reset',
    'passwordReset.resetByPath',
    'plans.listPublic',
    'rules.call',
    'signUp.register',
    'signUp.state',
    'singleSignOn.start',
    'singleSignOn.finish',
    'system.health',
    'system.version',
    'system.openApi',
    'visitors.look',
    'visitors.session',
    'visitors.messages',
    'visitors.send',
    'visitors.sendFile',
    'visitors.markRead',
    'visitors.whatsAppLink',
    'weeklySummary.stop',
  ]);
});

describe.each(guarded)('$name', ({ endpoint }) => {
  const isForSystems = endpoint.access === 'connectionToken';
  const forKeys = permissionForKeys(endpoint);

  it('refuses a caller with no token, a forged one or one of the other kind', async () => {
    const call = requestFor(endpoint, (kind) => theirIds.get(kind));
    for (const caller of [
      stranger,
      callerOf(product.url, 'a.b.c'),
      isForSystems ? theirs.admin : theirs.system,
    ]) {
      expect((await caller.attempt(...call)).status).toBe(401);
    }
  });

  it('admits exactly the roles of the permission table, and shows them nothing of another company', async () => {
    // A refused call changes nothing, so it can try the records that the admin will use.
    const adminsCall = await callAbout(endpoint);
    for (const profile of isForSystems ? ['admin'] : Object.keys(ours.roles)) {
      const isAdmitted = isForSystems || permissionsOf({ profile }).includes(endpoint.access);
      // Between the two others, they would tell nothing new, and take fresh records.
      if (profile === 'supervisor' && permissionsOf({ profile: 'user' }).includes(endpoint.access)) continue;
      const call =
        isAdmitted && profile !== 'admin'
          ? await callAbout(endpoint, { author: ours.roles[profile] })
          : structuredClone(adminsCall);
      const response = await (isForSystems
        ? ours.system.attempt(...call)
        : attemptAs(profile, endpoint, call));
      // 409 and 422: admitted, but the record is not in the state that the call needs, or a code is wrong.
      const expected = isAdmitted ? [200, 409, 422] : [403];
      expect(expected, `${profile}: ${response.text}`).toContain(response.status);
      expect(response.text ?? response.body.toString()).not.toContain(theirs.mark);
    }
  });

  it('refuses a key that is revoked or too narrow, and any key if it is for people', async () => {
    const call = requestFor(endpoint, (kind) => theirIds.get(kind));
    const refusals = [
      [revokedKey, '401 ERR_INVALID_API_KEY'],
      forKeys
        ? [narrowKeys.get(forKeys), '403 ERR_API_KEY_LACKS_PERMISSION']
        : [widestKey, '403 ERR_NOT_FOR_API_KEYS'],
    ];
    // No key is too narrow for what every key may read.
    for (const [key, refusal] of refusals.slice(0, forKeys === 'directory.read' ? 1 : 2))
      expect(await key.outcome(...call)).toBe(refusal);
  });

  it.each(forKeys ? [forKeys] : [])(
    'works for a key with %s, and shows it nothing of another company',
    async () => {
      const response = await attemptAs('key', endpoint, await callAbout(endpoint));
      expect([200, 409, 422], `Answered ${response.text}`).toContain(response.status);
      expect(response.text ?? response.body.toString()).not.toContain(theirs.mark);
    },
  );

  // Reaching other companies is what a super's calls are for. Above, every role has been refused them.
  const references = endpoint.access === 'platform.manage' ? [] : referencesOf(endpoint, platformKinds);

  it.each(references)("answers 404 to another company's id in %s", async (field) => {
    const call = await callAbout(endpoint, { foreignField: field });
    const responses = [
      await (isForSystems ? ours.system.attempt(...call) : attemptAs('admin', endpoint, call)),
      ...(forKeys ? [await attemptAs('key', endpoint, call)] : []),
    ];
    for (const { status, body } of responses)
      expect(`${status} ${body.error}`).toMatch(/^404 ERR_NO_(?!ROUTE)\w+_FOUND$/);
  });
});

it.each(guarded.filter(({ endpoint }) => endpoint.access !== 'connectionToken'))(
  "$name refuses random roles what they lack, and another company's records",
  async ({ endpoint }) => {
    const references = referencesOf(endpoint, platformKinds);
    for (const holder of holders) {
      const isAdmitted = holder.held.includes(endpoint.access);
      // With no record to name, it would change our own company.
      if (isAdmitted && references.length === 0 && endpoint.method !== 'GET') continue;
      const response = await holder.attempt(...requestFor(endpoint, (kind) => theirIds.get(kind)));
      const admitted = references.length === 0 ? [200, 409] : [400, 403, 404];
      expect(isAdmitted ? admitted : [403], `${holder.held}: ${response.text}`).toContain(response.status);
      expect(response.text ?? response.body.toString()).not.toContain(theirs.mark);
    }
  },
);

it('has told the other company nothing', async () => {
  // Events keep their order, so once their own has come, any of ours would have too.
  await theirs.admin.put('/settings/returnWindow', { value: '120' });
  await expect.poll(() => eavesdropper.of('settings')).not.toEqual([]);
  // They also hear of their own coming online.
  const heard = eavesdropper.heard.filter(({ name }) => name !== `company-${theirs.companyId}-online`);
  expect(heard).toMatchObject([{ name: `company-${theirs.companyId}-settings` }]);
  eavesdropper.socket.close();
});

it("has changed none of the other company's rows", async () => {
  await query(sql`DELETE FROM settings WHERE company_id = ${theirs.companyId}`);
  await query(
    sql`DELETE FROM audit_entries WHERE company_id = ${theirs.companyId} AND action = 'settings.update'`,
  );
  await expect.poll(theirs.rows).toEqual(theirRows);
});

it("shows a super nothing of another company's, outside the platform's own calls", async () => {
  const owner = await givenCompany(product, { admin: { super: true } });
  const reads = guarded.filter(({ group, endpoint }) => endpoint.method === 'GET' && group !== 'companies');
  const leaks = [];
  for (const { name, endpoint } of reads) {
    const { ok, text, body } = await owner.admin.attempt(
      ...requestFor(endpoint, (kind) => theirIds.get(kind)),
    );
    const isAboutTheirs = referencesOf(endpoint, platformKinds).length > 0;
    if ((ok && isAboutTheirs) || (text ?? body.toString()).includes(theirs.mark)) leaks.push(name);
  }
  expect(leaks).toEqual([]);
});

it('takes no company or user from the client', async () => {
  const claim = `companyId=${theirs.companyId}&userId=${theirs.admin.id}`;
  for (const { endpoint } of guarded.filter(({ endpoint: { method } }) => method === 'GET')) {
    const [method, path] = await callAbout(endpoint);
    const response = await ours.admin.attempt(method, `${path}${path.includes('?') ? '&' : '?'}${claim}`);
    expect(response.text ?? response.body.toString()).not.toContain(theirs.mark);
  }
  const draft = {
    name: 'Intruso',
    email: 'intruso@example.test',
    password: 'Segredo123',
    companyId: theirs.companyId,
  };
  expect(await ours.admin.post('/users', draft)).toMatchObject({ companyId: ours.companyId });
});

it("lets no foreign key between two companies' tables leave the company out", async () => {
  const loose = await query(sql`
    WITH owned AS (SELECT attrelid, attnum FROM pg_attribute WHERE attname = 'company_id')
    SELECT conname FROM pg_constraint
    JOIN owned AS source ON source.attrelid = conrelid JOIN owned AS target ON target.attrelid = confrelid
    WHERE contype = 'f' AND NOT source.attnum = ANY(conkey)`);
  expect(loose).toEqual([]);
});
