//! Numbers as programs and spreadsheets spell them.

use super::layers::is_space;

/// No number is longer, and a long word should not be copied to find that out.
pub const MAX_BYTES: usize = 400;
const TYPE_SUFFIXES: [&str; 12] = ["i32", "i64", "u32", "u64", "f32", "f64", "ll", "l", "u", "f", "d", "n"];

#[inline]
pub fn number(text: &str) -> Option<f64> {
    text.parse::<i64>().map_or_else(|_| spelled_out(text), |whole| Some(whole as f64))
}

/// Also takes `3L`, `3i32` and NumPy's `np.int64(3)`, which in a table would be typing mistakes.
#[inline]
pub fn number_in_code(text: &str) -> Option<f64> {
    number(text).or_else(|| {
        if let Some((_, argument)) = text.split_once('(') {
            return number(argument.strip_suffix(')')?);
        }
        // A lone small `l` is more often a mistyped 1.
        let lower = (text.len() <= MAX_BYTES && !text.ends_with('l')).then(|| text.to_ascii_lowercase())?;
        number(TYPE_SUFFIXES.iter().find_map(|suffix| lower.strip_suffix(suffix))?.trim_end_matches('_'))
    })
}

fn spelled_out(text: &str) -> Option<f64> {
    if text.len() > MAX_BYTES {
        return text.bytes().all(|byte| byte.is_ascii_digit()).then(|| decimal(text))?;
    }
    let plain = text.chars().map(to_ascii).collect::<Option<String>>()?;
    let (sign, unsigned) = plain.split_at(usize::from(plain.starts_with(['-', '+'])));
    // Tried in this order, `1.000` is one and `1,000` is a thousand.
    let value = [('.', ','), ('.', ' '), ('.', '\''), (',', '.'), (',', ' ')]
        .into_iter()
        .find_map(|(point, separator)| with_marks(unsigned, point, separator))?;
    Some(if sign == "-" { -value } else { value })
}

fn to_ascii(character: char) -> Option<char> {
    match character {
        '0'..='9' | '-' | '+' | '.' | ',' | '\'' | '_' | 'e' | 'E' => Some(character),
        '−' | '‐'..='—' | '－' | '﹣' => Some('-'),
        '０'..='９' => char::from_digit(character as u32 - '０' as u32, 10),
        '’' => Some('\''),
        _ => (character != '\t' && is_space(character)).then_some(' '),
    }
}

fn with_marks(text: &str, point: char, separator: char) -> Option<f64> {
    let (whole, fraction) = text.split_once(point).unwrap_or((text, ""));
    let mut groups = whole.split(separator);
    let first = groups.next()?;
    let grouped = whole.contains(separator);
    if grouped && (first.len() > 3 || first.starts_with('0') || groups.any(|group| group.len() != 3)) {
        return None;
    }
    if !text.starts_with(|first: char| first.is_ascii_digit() || first == '.') || grouped && first.is_empty()
    {
        return None;
    }
    let mut plain: String = whole.chars().filter(|&mark| mark != separator && mark != '_').collect();
    if whole.len() < text.len() {
        plain.extend([".", fraction]);
    }
    decimal(&plain)
}

/// Reads `12`, `1.5` or `1.5e-3`. A fraction too small for an `f64` must not pass for a whole cell.
fn decimal(text: &str) -> Option<f64> {
    let value: f64 = text.parse().ok()?;
    Some(if value.fract() == 0.0 && has_fraction(text)? { value + 0.5 } else { value })
}

fn has_fraction(number: &str) -> Option<bool> {
    let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let point = whole.len() as f64 + exponent.parse::<f64>().ok()?;
    Some([whole, fraction].concat().rfind(|digit| digit != '0').is_some_and(|last| last as f64 >= point))
}

/// Whether one `mark` stands before exactly three digits, where countries differ on what it means.
pub fn is_ambiguous(text: &str, mark: char) -> bool {
    text.split_once(mark).is_some_and(|(whole, rest)| {
        let whole = whole.trim_start_matches('-');
        whole.len() <= 3 && whole != "0" && rest.len() == 3 && rest.bytes().all(|byte| byte.is_ascii_digit())
    })
}
