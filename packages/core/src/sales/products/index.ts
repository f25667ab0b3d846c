export * from './importProducts.ts';
export * from './productService.ts';
