// Finds the templates that are tagged `t` or `plural(…)`.
import ts from 'typescript';
import { formOf, messageOf } from '../../words/message.ts';

export interface Message {
  text: string;
  plural?: string;
  /** The code behind each placeholder, as a hint to the translator. */
  values: string[];
}

function messageAt({ tag, template }: ts.TaggedTemplateExpression): Message | undefined {
  const isPlural = ts.isCallExpression(tag) && tag.expression.getText() === 'plural';
  if (!isPlural && tag.getText() !== 't') return undefined;
  const spans = ts.isTemplateExpression(template) ? [...template.templateSpans] : [];
  const head = ts.isTemplateExpression(template) ? template.head : template;
  const text = messageOf([head.text, ...spans.map(({ literal }) => literal.text)]);
  const values = spans.map(({ expression }) => expression.getText());
  return isPlural ? { text: formOf(text, true), plural: formOf(text, false), values } : { text, values };
}

export function messagesInTypeScript(source: string): Message[] {
  const messages: Message[] = [];
  function visit(node: ts.Node): void {
    const message = ts.isTaggedTemplateExpression(node) && messageAt(node);
    if (message) messages.push(message);
    node.forEachChild(visit);
  }
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
  return messages;
}
