import { z } from 'zod';
import type { Permission } from '../../infra/access/index.ts';
import { download, endpoint } from '../../infra/endpoint/index.ts';

export const PRODUCT_NAME = 'Balcão';
export const PRODUCT_COLOR = '#4a4fd6';
export const LOGO_MEGABYTES = 5;

export const companyHandle = z
  .string()
  .max(40)
  .describe("From the company's sign-in link, `/login?company=…`.");

const accent = z.object({ main: z.string(), tint: z.string() });

/** How the product looks to a company: what it chose, else what the install did. */
export const branding = z
  .object({
    name: z.string(),
    accents: z
      .object({ light: accent, dark: accent })
      .nullable()
      .describe('Its colour, made readable in each theme.'),
    logoUrl: z.string().nullable(),
    iconUrl: z.string().nullable(),
    company: companyHandle.nullable(),
    provider: z
      .string()
      .nullable()
      .describe('The name of its single sign-on provider. Empty for one that has none.'),
    isProviderRequired: z.boolean(),
  })
  .meta({ id: 'Branding' });
export type Branding = z.output<typeof branding>;

const brandingChoices = z.object({
  name: z.string(),
  color: z.string(),
  logoUrl: z.string().nullable(),
});
export type BrandingChoices = z.output<typeof brandingChoices>;

export const brandingDraft = z
  .object({
    name: z.string().trim().max(30),
    color: z
      .string()
      .trim()
      .toLowerCase()
      .regex(/^(#[\da-f]{6})?$/),
    removeMedia: z.boolean().describe('Takes the logo away.'),
  })
  .partial();
export type BrandingDraft = z.output<typeof brandingDraft>;

const ofCompany = z.object({ company: companyHandle.optional() });
const open = { method: 'GET', access: 'public' } as const;

export const brandEndpoints = {
  show: endpoint({
    summary:
      "Read the look of a company's sign-in page. With no company, the install's or its only company's",
    path: '/branding',
    ...open,
    query: ofCompany,
    output: branding,
  }),
  image: endpoint({
    summary: "Download the logo or the app's icon that a company, or else the install, has chosen",
    path: '/branding/images/{name}',
    ...open,
    params: z.object({ name: z.enum(['logo', 'icon']) }),
    query: ofCompany,
    output: download,
  }),
  manifest: endpoint({
    summary: "Download the installed app's manifest",
    path: '/branding/manifest',
    ...open,
    query: ofCompany,
    output: download,
  }),
};

const choosing = <Access extends Permission>(path: string, access: Access, whose: string) => ({
  show: endpoint({
    summary: `Read ${whose} name, logo and colour`,
    method: 'GET',
    path,
    access,
    output: brandingChoices,
  }),
  update: endpoint({
    summary: `Change ${whose} name, logo and colour. An empty one goes back to the default`,
    method: 'PUT',
    path,
    access,
    runsOutsideTransaction: true,
    body: brandingDraft,
    upload: { field: 'file', most: 1 },
    output: brandingChoices,
  }),
});

export const companyBrandEndpoints = choosing('/branding/company', 'settings.manage', "your company's");
export const installBrandEndpoints = choosing('/branding/install', 'platform.manage', "the install's");
