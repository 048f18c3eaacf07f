/** Why a file is refused, whether the command meets its bytes or an import meets what a decoder made of them. */
export const NOT_UTF8 = 'it is not UTF-8 text. Save it as UTF-8';
