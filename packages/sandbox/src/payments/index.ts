export * from './paymentRoutes.ts';
export * from './startPayments.ts';
