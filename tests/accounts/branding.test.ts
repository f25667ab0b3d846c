import { expect, it } from 'vitest';
import { callerOf } from '../support/caller.ts';
import { givenCompany, until } from '../support/given.ts';
import { picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct({ settings: { PUBLIC_URL: 'https://balcao.example.test' } });
const visitor = callerOf(product.url);
const host = await givenCompany(product, { admin: { super: true } });

const upload = ({ admin }, path, fields, bytes, name = 'logo.png') =>
  admin.attempt('PUT', path).field('json', JSON.stringify(fields)).attach('file', bytes, name);
const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

it("shows an only company's branding on the sign-in page, and then each company's by its link, over the install's", async () => {
  await host.admin.put('/branding/company', { name: 'Matriz' });
  expect(await visitor.get('/branding')).toMatchObject({ name: 'Matriz', accents: null, logoUrl: null });
  await upload(host, '/branding/install', { name: 'Atende', color: '#0B6B3A' }, picture()).expect(200);

  const guest = await givenCompany(product);
  const { company } = (await guest.admin.get('/auth/me')).branding;
  const ofInstall = await visitor.get('/branding');
  expect(ofInstall).toMatchObject({ name: 'Atende', company: null, accents: { light: { main: '#0b6b3a' } } });
  expect(await visitor.get(`/branding?company=${guest.companyId}`)).toEqual(ofInstall);

  await guest.admin.put('/branding/company', { name: 'Motos Sol' });
  expect(await visitor.get(`/branding?company=${company}`)).toEqual({
    ...ofInstall,
    name: 'Motos Sol',
    company,
  });
  const { body: manifest } = await visitor.attempt('GET', `/branding/manifest?company=${company}`);
  expect(manifest).toMatchObject({ name: 'Motos Sol', theme_color: '#0b6b3a' });
  expect(sizeOf((await visitor.download(manifest.icons[0].src)).body)).toEqual([512, 512]);

  await host.admin.put('/branding/install', { name: '', color: '', removeMedia: true });
  expect(await visitor.get('/branding')).toMatchObject({ name: 'Balcão', accents: null, logoUrl: null });
});

it.each([
  ['a text', Buffer.from('não é imagem'), 'logo.png'],
  [
    'a drawing that could hold a script',
    Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    'logo.svg',
  ],
  ['half a picture', picture().subarray(0, 40), 'logo.png'],
  ['a picture that is too large', Buffer.concat([picture(), Buffer.alloc(6 * 2 ** 20)]), 'logo.png'],
])('refuses %s as a logo, and saves nothing', async (_what, bytes, name) => {
  const company = await givenCompany(product);
  const { status, body } = await upload(company, '/branding/company', { name: 'Nova' }, bytes, name);
  expect([status, body.message]).toEqual([400, expect.stringContaining('PNG, JPEG ou WebP de até 5 MB')]);
  expect(await company.admin.get('/branding/company')).toEqual({ name: '', color: '', logoUrl: null });
});

it('puts the name, logo and a readable colour in e-mails, and keeps what was typed as text', async () => {
  const company = await givenCompany(product);
  await upload(
    company,
    '/branding/company',
    { name: 'Sol <b>&</b> Mar', color: '#ffff00' },
    picture(),
  ).expect(200);
  await visitor.post(`/forgetpassword/${company.admin.email}`);
  const { subject, html } = await until(() => product.mail.received(company.admin.email)[0]);
  expect(subject).toBe('Seu código para redefinir a senha do Sol <b>&</b> Mar');
  expect(html).toContain('Sol &lt;b&gt;&amp;&lt;/b&gt; Mar');
  expect(html).toMatch(
    /src="cid:logo"[^]*<a href="https:\/\/balcao.example.test\/forgetpsw[^>]*color:#(6|7)\w\1\w00/,
  );
});
