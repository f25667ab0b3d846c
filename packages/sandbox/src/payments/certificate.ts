import { generateKeyPair } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import forge from 'node-forge';

const YEAR_MS = 365 * 86_400_000;

/** One self-signed certificate for both ends: in PEM for the server, and as the .p12 that Efí gives its clients. */
async function createCertificate() {
  const { privateKey: key, publicKey } = await promisify(generateKeyPair)('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs1', format: 'pem' },
  });
  const signer = forge.pki.privateKeyFromPem(key);
  const name = [{ name: 'commonName', value: 'Sandbox Efi' }];
  const certificate = forge.pki.createCertificate();
  certificate.publicKey = forge.pki.publicKeyFromPem(publicKey);
  certificate.serialNumber = '01';
  certificate.validity.notAfter = new Date(Date.now() + 10 * YEAR_MS);
  certificate.setSubject(name);
  certificate.setIssuer(name);
  certificate.setExtensions([{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }]);
  certificate.sign(signer, forge.md.sha256.create());

  const bundle = forge.pkcs12.toPkcs12Asn1(signer, certificate, '', { algorithm: '3des', count: 1 });
  return {
    key,
    cert: forge.pki.certificateToPem(certificate),
    p12: forge.util.encode64(forge.asn1.toDer(bundle).getBytes()),
  };
}

/** Making one is slow, so the sandboxes of one process share it. */
let made: ReturnType<typeof createCertificate> | undefined;

/** Kept with the sandbox's data, since a company stores its copy. */
export async function certificateIn(dataDir?: string): ReturnType<typeof createCertificate> {
  const file = dataDir && join(dataDir, 'efi-certificate.json');
  if (file && existsSync(file))
    return JSON.parse(readFileSync(file, 'utf8')) as ReturnType<typeof createCertificate>;
  const certificate = await (made ??= createCertificate());
  if (file) writeFileSync(file, JSON.stringify(certificate));
  return certificate;
}
