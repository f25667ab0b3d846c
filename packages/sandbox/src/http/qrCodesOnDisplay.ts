import pg from 'pg';
import { CallError, type FakeWhatsApp, type QrCodeOnDisplay } from '../whatsapp/index.ts';

/** The phone's camera. A QR code holds a secret that WhatsApp never sees, so only the product has its text. */
export async function qrCodesOnDisplay(whatsapp: FakeWhatsApp, databaseUrl?: string) {
  if (!databaseUrl) return [];
  const client = new pg.Client({ connectionString: databaseUrl, connectionTimeoutMillis: 3000 });
  try {
    await client.on('error', () => {}).connect();
    const sql = `SELECT name, qrcode AS qr FROM connections WHERE qrcode <> '' ORDER BY id`;
    const { rows } = await client.query<QrCodeOnDisplay>(sql);
    return rows.filter(({ qr }) => whatsapp.awaitsScan(qr));
  } catch (error) {
    throw new CallError(503, `The product's QR codes could not be read: ${(error as Error).message}`);
  } finally {
    await client.end();
  }
}
