export * from './companyService.ts';
export * from './deleteCompany.ts';
export * from './planService.ts';
export * from './signUp.ts';
