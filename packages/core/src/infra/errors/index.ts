export * from './AppError.ts';
export * from './InvalidInput.ts';
