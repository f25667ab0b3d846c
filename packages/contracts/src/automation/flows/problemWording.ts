import type { Translated } from '../../infra/language/index.ts';

/** What keeps a flow from being published. */
export const problemWording = {
  noFirstStep: {
    pt: 'Ligue o início a um passo',
    en: 'Join the start to a step',
    es: 'Une el inicio a un paso',
  },
  unfinishedStart: {
    pt: 'Complete ou remova um dos inícios',
    en: 'Finish or remove one of the starts',
    es: 'Completa o quita uno de los inicios',
  },
  startTaken: {
    pt: 'O fluxo {name} já começa assim',
    en: 'The flow {name} already starts this way',
    es: 'El flujo {name} ya empieza así',
  },
  unreachable: {
    pt: 'Nenhum caminho chega a este passo',
    en: 'No path reaches this step',
    es: 'Ningún camino llega a este paso',
  },
  endless: {
    pt: 'Este passo volta a si mesmo sem esperar nada',
    en: 'This step comes back to itself without waiting for anything',
    es: 'Este paso vuelve a sí mismo sin esperar nada',
  },
  noText: { pt: 'Escreva o texto', en: 'Write the text', es: 'Escribe el texto' },
  unknownVariable: {
    pt: 'A variável {name} não existe',
    en: 'There is no variable {name}',
    es: 'La variable {name} no existe',
  },
  badChoices: {
    pt: 'Dê a cada opção um título diferente',
    en: 'Give each choice a different title',
    es: 'Dale a cada opción un título distinto',
  },
  noChoices: { pt: 'Adicione uma opção', en: 'Add a choice', es: 'Añade una opción' },
  fewBranches: {
    pt: 'Um sorteio precisa de dois caminhos',
    en: 'A split needs two branches',
    es: 'Un sorteo necesita dos caminos',
  },
  noField: {
    pt: 'Escolha onde guardar a resposta',
    en: 'Choose where to keep the answer',
    es: 'Elige dónde guardar la respuesta',
  },
  unfitField: {
    pt: 'O campo {name} é de outro tipo. Mude o tipo da resposta, ou o campo',
    en: 'The field {name} is of another type. Change the answer’s type, or the field',
    es: 'El campo {name} es de otro tipo. Cambia el tipo de respuesta, o el campo',
  },
  badVariable: {
    pt: 'Dê à variável um nome só seu, com letras sem acento, dígitos e _',
    en: 'Give the variable a name of its own, in plain letters, digits and _',
    es: 'Dale a la variable un nombre propio, con letras sin acento, dígitos y _',
  },
  badCondition: { pt: 'Complete a condição', en: 'Finish the condition', es: 'Completa la condición' },
  badUrl: {
    pt: 'Escreva um endereço http ou https, sem variáveis no nome do servidor',
    en: "Write an http or https address, with no variable in the server's name",
    es: 'Escribe una dirección http o https, sin variables en el nombre del servidor',
  },
  badBody: {
    pt: 'O corpo não é JSON. Ponha cada variável entre aspas',
    en: 'The body is not JSON. Put each variable inside quotes',
    es: 'El cuerpo no es JSON. Pon cada variable entre comillas',
  },
  noSecret: {
    pt: 'Informe o nome e o valor de {name}',
    en: 'Give the name and the value of {name}',
    es: 'Indica el nombre y el valor de {name}',
  },
  secretElsewhere: {
    pt: 'O valor de {name} foi dado para outro servidor. Informe-o de novo',
    en: 'The value of {name} was given for another server. Give it again',
    es: 'El valor de {name} se dio para otro servidor. Indícalo de nuevo',
  },
  noFile: {
    pt: 'Anexe {name} de novo',
    en: 'Attach {name} again',
    es: 'Adjunta {name} de nuevo',
  },
  noFlow: { pt: 'Escolha um fluxo', en: 'Choose a flow', es: 'Elige un flujo' },
  noPrompt: { pt: 'Escolha um prompt', en: 'Choose a prompt', es: 'Elige un prompt' },
  flowOff: {
    pt: 'O fluxo {name} não está publicado e ligado',
    en: 'The flow {name} is not published and on',
    es: 'El flujo {name} no está publicado y activo',
  },
  badAction: { pt: 'Complete a ação', en: 'Finish the action', es: 'Completa la acción' },
  gone: {
    pt: 'Algo que foi escolhido aqui não existe mais. Escolha de novo',
    en: 'Something that was chosen here no longer exists. Choose again',
    es: 'Algo que se eligió aquí ya no existe. Elige de nuevo',
  },
} satisfies Record<string, Translated>;
export type ProblemCode = keyof typeof problemWording;
