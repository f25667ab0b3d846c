export { alertEndpoints as alerts } from './alerts/index.ts';
export { auditEndpoints as audit } from './audit/index.ts';
export { authEndpoints as auth } from './auth/index.ts';
export {
  companyEndpoints as companies,
  planEndpoints as plans,
  signUpEndpoints as signUp,
} from './companies/index.ts';
export { passwordResetEndpoints as passwordReset } from './passwordReset/index.ts';
export { queueEndpoints as queues } from './queues/index.ts';
export { settingEndpoints as settings } from './settings/index.ts';
export { sellerEndpoints as sellers, storeEndpoints as stores } from './stores/index.ts';
export { twoStepEndpoints as twoStep } from './twoStep/index.ts';
export { userEndpoints as users } from './users/index.ts';
export {
  brandEndpoints as brand,
  companyBrandEndpoints as companyBrand,
  installBrandEndpoints as installBrand,
} from './branding/index.ts';
export { invitationEndpoints as invitations } from './invitations/index.ts';
export { roleEndpoints as roles } from './roles/index.ts';
export { sessionEndpoints as sessions } from './sessions/index.ts';
export {
  signInPolicyEndpoints as signInPolicy,
  singleSignOnEndpoints as singleSignOn,
} from './singleSignOn/index.ts';
