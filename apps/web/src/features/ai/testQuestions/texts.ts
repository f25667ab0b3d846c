import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Perguntas de teste', en: 'Test questions', es: 'Preguntas de prueba' },
  description: {
    pt: 'Faça-as ao seu modelo antes de mudar um prompt ou uma fonte.',
    en: 'Put them to your model before you change a prompt or a source.',
    es: 'Hazlas a tu modelo antes de cambiar un prompt o una fuente.',
  },
  add: { pt: 'Adicionar pergunta', en: 'Add question', es: 'Añadir pregunta' },
  edit: { pt: 'Editar pergunta', en: 'Edit question', es: 'Editar pregunta' },
  empty: {
    pt: 'Guarde o que os clientes perguntam, com os fatos que a resposta precisa ter.',
    en: 'Keep what customers ask, with the facts that the answer must have.',
    es: 'Guarda lo que preguntan los clientes, con los datos que debe tener la respuesta.',
  },
  saved: { pt: 'Pergunta salva.', en: 'Question saved.', es: 'Pregunta guardada.' },
  deleted: { pt: 'Pergunta excluída.', en: 'Question deleted.', es: 'Pregunta eliminada.' },
  deleteWarning: {
    pt: 'Nada muda nas respostas da IA.',
    en: 'Nothing changes in the AI’s answers.',
    es: 'Nada cambia en las respuestas de la IA.',
  },
  question: { pt: 'Pergunta', en: 'Question', es: 'Pregunta' },
  facts: { pt: 'Fatos esperados', en: 'Expected facts', es: 'Datos esperados' },
  factsHint: {
    pt: 'Um por linha, em poucas palavras, como “7 dias” ou “R$ 49,90”. Sem nenhum, a IA deve passar para a equipe.',
    en: 'One to a line, in few words, such as “7 days” or “R$ 49,90”. With none, the AI must hand over.',
    es: 'Uno por línea, en pocas palabras, como “7 días” o “R$ 49,90”. Sin ninguno, la IA debe pasar al equipo.',
  },
  mustHandOver: { pt: 'Deve passar para a equipe', en: 'It must hand over', es: 'Debe pasar al equipo' },
  runTests: { pt: 'Rodar testes', en: 'Run tests', es: 'Ejecutar pruebas' },
  tryChanges: { pt: 'Testar sem salvar', en: 'Test without saving', es: 'Probar sin guardar' },
  run: { pt: 'Rodar', en: 'Run', es: 'Ejecutar' },
  prompt: { pt: 'Prompt', en: 'Prompt', es: 'Prompt' },
  withSourceId: { pt: 'Incluir a fonte', en: 'Add the source', es: 'Incluir la fuente' },
  withSourceIdHint: {
    pt: 'Uma que ainda é só para atendentes.',
    en: 'One that is still for agents only.',
    es: 'Una que aún es solo para agentes.',
  },
  withoutSourceId: { pt: 'Deixar de fora', en: 'Leave out', es: 'Dejar fuera' },
  withoutSourceIdHint: {
    pt: 'Só neste teste. Nada muda para os clientes.',
    en: 'In this test alone. Nothing changes for customers.',
    es: 'Solo en esta prueba. Nada cambia para los clientes.',
  },
  noSource: { pt: 'Nenhuma', en: 'None', es: 'Ninguna' },
  cost: {
    pt: 'Cada pergunta vai ao seu modelo e gasta tokens. Nada é enviado a clientes.',
    en: 'Each question goes to your model, and spends tokens. Nothing is sent to customers.',
    es: 'Cada pregunta va a tu modelo y gasta tokens. Nada se envía a clientes.',
  },
  noQuestions: {
    pt: 'Ainda não há perguntas. Crie-as em Perguntas de teste.',
    en: 'There are no questions yet. Add them under Test questions.',
    es: 'Aún no hay preguntas. Créalas en Preguntas de prueba.',
  },
  noPrompts: {
    pt: 'Crie primeiro um prompt, em Prompts de IA.',
    en: 'Add a prompt first, under AI prompts.',
    es: 'Crea primero un prompt, en Prompts de IA.',
  },
  score: {
    pt: 'Passaram: {passed} de {count}',
    en: 'Passed: {passed} of {count}',
    es: 'Aprobadas: {passed} de {count}',
  },
  passed: { pt: 'Passou', en: 'Passed', es: 'Aprobada' },
  failed: { pt: 'Falhou', en: 'Failed', es: 'Falló' },
  missing: { pt: 'Faltou: {facts}', en: 'Missing: {facts}', es: 'Faltó: {facts}' },
  handedOver: { pt: 'Passou para a equipe', en: 'It handed over', es: 'Pasó al equipo' },
  didNotHandOver: {
    pt: 'Devia ter passado para a equipe',
    en: 'It should have handed over',
    es: 'Debía pasar al equipo',
  },
  wouldDo: { pt: 'Faria isto: {action}', en: 'It would do this: {action}', es: 'Haría esto: {action}' },
} satisfies Texts;
