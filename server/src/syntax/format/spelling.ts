import { isKeyword, ROLE_WORDS } from '../keywords';
import { formatName } from '../text/names';
import { is, type Token, Type } from '../tokens';

const ROLE = new RegExp(`^(${ROLE_WORDS.join('|')})$`, 'i');

/** How the tokens of a statement are written: symbols plainly, keywords in lower case, and no needless quotes. */
export function spell(text: string, tokens: readonly Token[], inLayout: boolean): string[] {
  let inAttributes = false;
  return tokens.map((token, index) => {
    inAttributes = is(token, Type.OpenBracket) || (inAttributes && !is(token, Type.CloseBracket));
    if (is(token, Type.Path)) return text.slice(token.start, token.end);
    if (!is(token, Type.Name) && !is(token, Type.GraphName)) return token.text;
    const written = text.slice(token.start, token.end);
    if (is(tokens[index - 1], Type.Equals)) return written;
    if (inLayout && written.toLowerCase() === token.text) return token.text;
    const name = written.startsWith('"') ? unquoted(written, token.text) : written;
    // The grammar takes a role in brackets, and the class after `is`, for names.
    const isRole = inAttributes && !is(tokens[index + 1], Type.Equals) && ROLE.test(name);
    const isClass = is(tokens[index - 1], Type.Is) && /^[a-z]+$/i.test(name);
    return isRole || isClass ? name.toLowerCase() : name;
  });
}

/** Quotes stay on a name that could be read as a keyword. */
function unquoted(written: string, name: string): string {
  const inside = written.slice(1, -1);
  return formatName(inside) === inside && !isKeyword(name.toLowerCase()) ? inside : written;
}
