import {
  builtInContactFields,
  readFieldValue,
  type ContactField,
  type FieldType,
} from '../../contacts/index.ts';
import { externalUrl } from '../../infra/endpoint/index.ts';
import { conditionsIn, filterOn, type FilterFields } from '../../infra/filters/index.ts';
import {
  builtInVariables,
  replaceVariables,
  unknownVariableIn,
  variableKey,
} from '../../infra/variables/index.ts';
import { automaticAction } from '../actions/index.ts';
import type { ProblemCode } from './problemWording.ts';
import { isAiStep, type AiStep, type FlowStep, type StepOf } from './steps.ts';

export interface StepContext {
  fields: ContactField[];
  /** Of the fields, and of the flow's variables. */
  keys: string[];
  filterFields: FilterFields;
}

type Found = { code: ProblemCode; name?: string } | false;

const when = (isWrong: boolean, code: ProblemCode, name?: string): Found => isWrong && { code, name };

/** What an answer can be saved to: the contact's name and e-mail, and the company's fields. */
export const answerFieldOf = (
  key: string,
  fields: ContactField[],
): Pick<ContactField, 'key' | 'label' | 'type' | 'choices'> | undefined =>
  key === 'name' || key === 'email'
    ? { key, label: key, type: key === 'name' ? 'text' : 'email', choices: [] }
    : fields.find((field) => field.key === key);

/** The texts of a step in which variables are filled. */
export function textsOfStep(step: FlowStep): string[] {
  if (step.type === 'choice') return [step.text, ...step.choices.map(({ title }) => title)];
  if (step.type === 'question') return [step.text, step.retryText];
  if (step.type === 'request') return [step.url, step.body];
  if (step.type === 'action') return Object.values(step.input).filter((value) => typeof value === 'string');
  if (isAiStep(step)) return [step.instructions];
  return 'text' in step ? [step.text] : [];
}

function variableProblem(key: string, { fields }: StepContext): Found {
  const taken = [
    ...builtInVariables,
    ...Object.keys(builtInContactFields),
    ...fields.map((field) => field.key),
  ];
  return when(!/^[a-z]\w*$/i.test(key) || taken.map(variableKey).includes(variableKey(key)), 'badVariable');
}

function targetProblem(step: StepOf<'choice' | 'question'>, context: StepContext): Found {
  if (!step.saveTo) return false;
  if (step.saveTo.kind === 'variable') return variableProblem(step.saveTo.key, context);
  const field = answerFieldOf(step.saveTo.key, context.fields);
  if (!field) return { code: 'noField' };
  const fits =
    step.type === 'choice'
      ? step.choices.every(({ title }) => readFieldValue(field, title) !== undefined)
      : field.type === step.expects ||
        (field.type === 'text' && field.key !== 'name') ||
        (step.expects === 'text' && (['choice', 'flag'] as FieldType[]).includes(field.type));
  return when(!fits, 'unfitField', field.label);
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** A customer's answer must never decide which server is called. */
const isFixedServer = (url: string) =>
  !/^[^/]*\/\/[^/?#]*\{/.test(url) && externalUrl.safeParse(replaceVariables(url, () => 'x')).success;

const requestProblems = (
  { url, body, secrets, mappings }: StepOf<'request'>,
  context: StepContext,
): Found[] => [
  when(!isFixedServer(url), 'badUrl'),
  when(body.trim() !== '' && !isJson(body), 'badBody'),
  ...secrets.map(({ id, name }) => when(id === null || !/^[\w.-]+$/.test(name), 'noSecret', name || '…')),
  ...mappings.map(({ key }) => variableProblem(key, context)),
];

function actionProblems({ action, input }: StepOf<'action'>, { fields }: StepContext): Found[] {
  const { data } = automaticAction.safeParse({ action, input });
  if (data?.action !== 'contact.setField') return [when(!data || data.action === 'flow.start', 'badAction')];
  const { key, value } = data.input;
  const field = answerFieldOf(key, fields);
  if (!field) return [{ code: 'gone' }];
  const isFixed = value !== '' && !value.includes('{');
  return [when(isFixed && readFieldValue(field, value) === undefined, 'unfitField', field.label)];
}

const hasDistinctTitles = (options: { title: string }[]) =>
  new Set(options.map(({ title }) => variableKey(title)).filter(Boolean)).size === options.length;

function aiProblems(step: AiStep, context: StepContext): Found[] {
  if (step.type === 'aiAnswer') return [];
  if (step.type === 'aiClassify')
    return [
      when(step.branches.length === 0, 'noChoices'),
      when(!hasDistinctTitles(step.branches), 'badChoices'),
    ];
  return [
    when(step.targets.length === 0, 'noField'),
    ...step.targets.map(({ kind, key }) =>
      kind === 'variable'
        ? variableProblem(key, context)
        : when(!answerFieldOf(key, context.fields), 'noField'),
    ),
  ];
}

function ownProblems(step: FlowStep, context: StepContext): Found[] {
  if (isAiStep(step)) return [when(step.promptId === null, 'noPrompt'), ...aiProblems(step, context)];
  switch (step.type) {
    case 'message':
      return [
        when(!step.text.trim() && step.files.length === 0, 'noText'),
        ...step.files.map(({ id, name }) => when(id === null, 'noFile', name)),
      ];
    case 'choice':
      return [
        when(!step.text.trim(), 'noText'),
        when(step.choices.length === 0, 'noChoices'),
        when(!hasDistinctTitles(step.choices), 'badChoices') || targetProblem(step, context),
      ];
    case 'question':
      return [when(!step.text.trim(), 'noText'), targetProblem(step, context)];
    case 'condition': {
      const isSound = filterOn(context.filterFields).safeParse(step.filter).success;
      return [when(!isSound || conditionsIn(step.filter).length === 0, 'badCondition')];
    }
    case 'split':
      return [when(step.branches.length < 2, 'fewBranches')];
    case 'request':
      return requestProblems(step, context);
    case 'flow':
      return [when(step.flowId === null, 'noFlow')];
    case 'action':
      return actionProblems(step, context);
    default:
      return [];
  }
}

export function problemsOfStep(step: FlowStep, context: StepContext): Exclude<Found, false>[] {
  const unknown = textsOfStep(step)
    .map((text) => unknownVariableIn(text, context.keys))
    .find(Boolean);
  return [...ownProblems(step, context), when(unknown !== undefined, 'unknownVariable', unknown)].filter(
    (found) => found !== false,
  );
}
