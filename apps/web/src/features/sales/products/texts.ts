import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Produtos', en: 'Products', es: 'Productos' },
  description: {
    pt: 'O que a empresa vende, para pôr nos negócios.',
    en: 'What the company sells, to put in deals.',
    es: 'Lo que vende la empresa, para ponerlo en los negocios.',
  },
  add: { pt: 'Novo produto', en: 'New product', es: 'Nuevo producto' },
  edit: { pt: 'Editar produto', en: 'Edit product', es: 'Editar producto' },
  empty: {
    pt: 'Produtos e serviços, com preço. Dá para importar uma planilha.',
    en: 'Products and services, with prices. A spreadsheet can be imported.',
    es: 'Productos y servicios, con precio. Se puede importar una hoja.',
  },
  saved: { pt: 'Produto salvo.', en: 'Product saved.', es: 'Producto guardado.' },
  deleted: { pt: 'Produto excluído.', en: 'Product deleted.', es: 'Producto eliminado.' },
  deleteWarning: {
    pt: 'Os negócios que o têm ficam como estão.',
    en: 'Deals that have it stay as they are.',
    es: 'Los negocios que lo tienen quedan como están.',
  },
  code: { pt: 'Código', en: 'Code', es: 'Código' },
  price: { pt: 'Preço', en: 'Price', es: 'Precio' },
  import: { pt: 'Importar', en: 'Import', es: 'Importar' },
  importTitle: { pt: 'Importar produtos', en: 'Import products', es: 'Importar productos' },
  columns: {
    pt: 'Com as colunas Produto e Preço e, se quiser, Código.',
    en: 'With the columns Product and Price and, if you like, Code.',
    es: 'Con las columnas Producto y Precio y, si quieres, Código.',
  },
  summary: {
    pt: 'Novos ou alterados: {changes}. Iguais: {unchanged}. Recusados: {refusals}.',
    en: 'New or changed: {changes}. Unchanged: {unchanged}. Refused: {refusals}.',
    es: 'Nuevos o cambiados: {changes}. Iguales: {unchanged}. Rechazados: {refusals}.',
  },
  imported: { pt: 'Produtos importados.', en: 'Products imported.', es: 'Productos importados.' },
  row: { pt: 'Linha', en: 'Row', es: 'Fila' },
  firstOnly: {
    pt: 'Só as primeiras {count} linhas aparecem.',
    en: 'Only the first {count} rows are shown.',
    es: 'Solo se muestran las primeras {count} filas.',
  },
  noName: { pt: 'Sem nome', en: 'No name', es: 'Sin nombre' },
  noPrice: { pt: 'Sem preço', en: 'No price', es: 'Sin precio' },
  ambiguousPrice: {
    pt: 'Preço ambíguo: escreva os centavos',
    en: 'Ambiguous price: write the centavos',
    es: 'Precio ambiguo: escribe los centavos',
  },
  malformedPrice: { pt: 'Preço ilegível', en: 'Unreadable price', es: 'Precio ilegible' },
  repeated: { pt: 'Nome ou código repetido', en: 'Repeated name or code', es: 'Nombre o código repetido' },
  totalRow: { pt: 'Linha de total', en: 'A row of totals', es: 'Fila de total' },
  extraCells: {
    pt: 'Mais células que colunas',
    en: 'More cells than columns',
    es: 'Más celdas que columnas',
  },
  tooMuchText: { pt: 'Texto longo demais', en: 'Too much text', es: 'Texto demasiado largo' },
} satisfies Texts;
