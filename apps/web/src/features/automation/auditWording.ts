import { recipeNames } from '@balcao/contracts';
import { words, type AuditWording } from '../accounts/audit/index.ts';

export const wording: AuditWording = {
  nouns: {
    flows: words('o fluxo', 'the flow', 'el flujo'),
    rules: words('a regra', 'the rule', 'la regla'),
  },
  actionNames: {
    'flows.addFile': words(
      'Anexou um arquivo ao fluxo',
      'Added a file to the flow',
      'Adjuntó un archivo al flujo',
    ),
    'flows.addSecret': words(
      'Guardou um segredo de fluxo',
      "Sealed a flow's secret",
      'Guardó un secreto de flujo',
    ),
    'flows.export': words('Exportou o fluxo', 'Exported the flow', 'Exportó el flujo'),
    'flows.fromMenu': words(
      'Fez de um menu o fluxo',
      'Turned a menu into the flow',
      'Convirtió un menú en el flujo',
    ),
    'flows.import': words('Importou o fluxo', 'Imported the flow', 'Importó el flujo'),
    'flows.publish': words('Publicou o fluxo', 'Published the flow', 'Publicó el flujo'),
    ...Object.fromEntries(
      Object.entries(recipeNames).map(([recipe, { pt, en, es }]) => [
        `recipes.${recipe}`,
        words(`Instalou a receita ${pt}`, `Installed the recipe ${en}`, `Instaló la receta ${es}`),
      ]),
    ),
  },
  fields: {
    actions: words('Ações', 'Actions', 'Acciones'),
    hasChanges: words('Alterações por publicar', 'Unpublished changes', 'Cambios sin publicar'),
    isOn: words('Ligado', 'On', 'Activado'),
    keepsHours: words('Só no horário de envio', 'Only in sending hours', 'Solo en el horario de envío'),
    starts: words('Inícios', 'Starts', 'Inicios'),
    trigger: words('Quando', 'When', 'Cuando'),
    version: words('Versão', 'Version', 'Versión'),
  },
};
