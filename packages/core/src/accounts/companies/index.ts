export * from './companies.ts';
export * from './Company.ts';
export * from './companyHours.ts';
export * from './CompanySetting.ts';
export * from './featuresInUse.ts';
export * from './Plan.ts';
export * from './planLimits.ts';
