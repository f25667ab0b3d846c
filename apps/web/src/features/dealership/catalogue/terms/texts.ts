import type { Texts } from '../../../../ui/index.ts';
import { catalogueTexts } from '../texts.ts';

/** For a table of terms. Card fees bring their own words. */
export const termTexts = {
  ...catalogueTexts,
  terms: { pt: 'Prazos', en: 'Terms', es: 'Plazos' },
  addTerm: { pt: 'Adicionar Prazo', en: 'Add term', es: 'Agregar plazo' },
  editTerm: { pt: 'Editar Prazo', en: 'Edit term', es: 'Editar plazo' },
  noTerms: { pt: 'Nenhum prazo cadastrado.', en: 'No terms yet.', es: 'Ningún plazo registrado.' },
  termAdded: { pt: 'Prazo adicionado com sucesso!', en: 'Term added.', es: 'Plazo agregado.' },
  termSaved: { pt: 'Prazo atualizado com sucesso!', en: 'Term updated.', es: 'Plazo actualizado.' },
  termDeleted: { pt: 'Prazo excluído com sucesso!', en: 'Term deleted.', es: 'Plazo eliminado.' },
  termQuestion: {
    pt: 'Tem certeza de que deseja excluir este prazo? Esta ação não pode ser desfeita.',
    en: 'Are you sure you want to delete this term? This cannot be undone.',
    es: '¿Seguro que quieres eliminar este plazo? Esta acción no se puede deshacer.',
  },
  installments: { pt: 'Parcelas', en: 'Instalments', es: 'Cuotas' },
  coefficient: { pt: 'Coeficiente', en: 'Coefficient', es: 'Coeficiente' },
  example: { pt: 'Exemplo para {price}', en: 'Example for {price}', es: 'Ejemplo para {price}' },
  exampleHint: {
    pt: 'Preencha os campos para ver a conta.',
    en: 'Fill in the fields to see the sum.',
    es: 'Completa los campos para ver la cuenta.',
  },
  down: { pt: 'Entrada de {amount} +', en: '{amount} down +', es: 'Entrada de {amount} +' },
  payments: { pt: '{count}x de {each}', en: '{count} × {each}', es: '{count} cuotas de {each}' },
  total: { pt: 'Total: {total}', en: 'Total: {total}', es: 'Total: {total}' },
  check: { pt: 'Confira', en: 'Check', es: 'Revisar' },
  absurd: {
    pt: 'Este total não parece certo. O coeficiente é a fração do valor paga em cada parcela: para {count}x, algo pouco acima de {plain}.',
    en: 'This total does not look right. The coefficient is the share of the amount paid in each instalment: for {count}, somewhat above {plain}.',
    es: 'Este total no parece correcto. El coeficiente es la fracción del importe pagada en cada cuota: para {count}, algo por encima de {plain}.',
  },
} satisfies Texts;
