export {
  claimSocialAccount,
  importedSocialAccount,
  isSocialAccountInUse,
  readSocialAccount,
  storeSocialAccount,
} from './accounts/index.ts';
export { flowKeywords } from './comments/index.ts';
export * from './updates/index.ts';
export * from './webhooks/index.ts';
