//! Two ways to decode the name of a ZIP entry. The spec does not say what malformed UTF-8 gives.

/// The general purpose flag that marks a name as UTF-8.
pub const UTF8_FLAG: u16 = 1 << 11;

/// Code page 437 from byte 128 on. Below that it is ASCII.
const CP437: &str = concat!(
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ",
    "áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐",
    "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀",
    "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}",
);

#[derive(Debug, PartialEq)]
pub enum DecodeError {
    InvalidEncoding,
}

/// Refuses a name that claims to be UTF-8 and is not.
pub fn strict(bytes: &[u8], flags: u16) -> Result<String, DecodeError> {
    if flags & UTF8_FLAG != 0 {
        return String::from_utf8(bytes.to_vec()).map_err(|_| DecodeError::InvalidEncoding);
    }
    let table: Vec<char> = (0..128u8).map(char::from).chain(CP437.chars()).collect();
    Ok(bytes.iter().map(|&byte| table[usize::from(byte)]).collect())
}

/// Puts U+FFFD in the place of malformed UTF-8.
pub fn lossy(bytes: &[u8], flags: u16) -> Result<String, DecodeError> {
    if flags & UTF8_FLAG != 0 {
        return Ok(String::from_utf8_lossy(bytes).into_owned());
    }
    let decode = |&byte: &u8| match byte.checked_sub(128) {
        None => Some(char::from(byte)),
        Some(index) => CP437.chars().nth(usize::from(index)),
    };
    Ok(bytes.iter().filter_map(decode).collect())
}
