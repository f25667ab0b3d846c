import { Curve, type KeyPair, proto } from '@whiskeysockets/baileys';

export type ServerIdentity = ReturnType<typeof createServerIdentity>;

/** A static key, and a certificate chain for it under a new root. */
export function createServerIdentity() {
  const root = Curve.generateKeyPair();
  const intermediate = Curve.generateKeyPair();
  const leaf = Curve.generateKeyPair();
  const chain = { intermediate: certify(intermediate, root, 1), leaf: certify(leaf, intermediate, 2) };
  return { rootKey: root.public, staticKey: leaf, chain: proto.CertChain.encode(chain).finish() };
}

function certify(subject: KeyPair, issuer: KeyPair, serial: number) {
  const fields = { serial, issuerSerial: serial - 1, key: subject.public };
  const details = proto.CertChain.NoiseCertificate.Details.encode(fields).finish();
  return { details, signature: Curve.sign(issuer.private, details) };
}
