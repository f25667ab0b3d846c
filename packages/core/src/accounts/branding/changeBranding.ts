import { buffer } from 'node:stream/consumers';
import { LOGO_MEGABYTES, type BrandingChoices, type BrandingDraft } from '@balcao/contracts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { discardFile, readFile, StoredFile } from '../../infra/files/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import { readBrandingChoices } from './readBranding.ts';

const LOGO = { width: 480, height: 160 };
/** A phone may cut an icon to a circle, which this square fits inside. */
const ICON = { side: 512, inner: 288 };
const MOST_PIXELS = 25_000_000;

/** Only pictures made here are ever served, and never the bytes that were sent. */
async function drawImages(file: StoredFile): Promise<{ logo: Buffer; icon: Buffer }> {
  const refusal = new AppError('ERR_NOT_A_LOGO', { values: { megabytes: LOGO_MEGABYTES }, field: 'file' });
  if (file.size > LOGO_MEGABYTES * 2 ** 20 || !/^image\/(png|jpeg|webp)$/.test(file.mimeType)) throw refusal;
  const bytes = await buffer(await readFile(file));
  const { default: sharp } = await import('sharp');
  const picture = () => sharp(bytes, { limitInputPixels: MOST_PIXELS, autoOrient: true }).png();
  const background = '#ffffff';
  const margin = (ICON.side - ICON.inner) / 2;
  try {
    return {
      logo: await picture()
        .resize({ ...LOGO, fit: 'inside', withoutEnlargement: true })
        .toBuffer(),
      icon: await picture()
        .flatten({ background })
        .resize(ICON.inner, ICON.inner, { fit: 'contain', background })
        .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
        .toBuffer(),
    };
  } catch {
    throw refusal;
  }
}

/** Of a company or, for null, of the install. */
export async function changeBranding(
  companyId: number | null,
  { name, color, removeMedia }: BrandingDraft,
  file?: StoredFile,
): Promise<BrandingChoices> {
  const images = file && (await drawImages(file));
  const keepsImages = !images && !removeMedia;
  await query(sql`
    INSERT INTO brandings AS stored VALUES (${companyId}, ${name ?? ''}, ${color ?? ''}, ${images?.logo}, ${images?.icon})
    ON CONFLICT (company_id) DO UPDATE SET name = coalesce(${name}, stored.name), color = coalesce(${color}, stored.color),
      logo = CASE WHEN ${keepsImages} THEN stored.logo ELSE excluded.logo END,
      icon = CASE WHEN ${keepsImages} THEN stored.icon ELSE excluded.icon END`);
  if (file) await discardFile(file);
  if (companyId !== null) askToRefetch(companyId);
  return readBrandingChoices(companyId);
}
