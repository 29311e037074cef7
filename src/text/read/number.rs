//! Numbers as programs and spreadsheets spell them.

use super::layers::is_space;

/// No number is longer, and a long word should not be copied to find that out.
pub const MAX_BYTES: usize = 400;
/// An `f64` holds no more digits than this, and no larger power of ten.
const MAX_DIGITS: usize = 17;
const MAX_SHIFT: f64 = 308.0;
const TYPE_SUFFIXES: [&str; 12] = ["i32", "i64", "u32", "u64", "f32", "f64", "ll", "l", "u", "f", "d", "n"];

#[inline]
pub fn number(text: &str) -> Option<f64> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    if (1..=15).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let value = digits.bytes().fold(0, |value, digit| value * 10 + i64::from(digit - b'0')) as f64;
        return Some(if digits.len() < text.len() { -value } else { value });
    }
    spelled_out(text)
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

/// Reads `12`, `1.5` or `1.5e-3`. It is exact for whole numbers below 2⁵³, which is all that a grid
/// needs. The standard parser is exact for all, by a table that would add 12 KB to the page.
fn decimal(text: &str) -> Option<f64> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole, fraction].concat();
    let kept = digits.trim_end_matches('0');
    let significant = kept.trim_start_matches('0');
    let exponent = match exponent.strip_prefix('-') {
        Some(size) => -value_of(size)?,
        None => value_of(exponent.strip_prefix('+').unwrap_or(exponent))?,
    };
    if value_of(&digits)? == 0.0 {
        return Some(0.0);
    }
    let leading = &significant[..significant.len().min(MAX_DIGITS)];
    let shift = exponent + whole.len() as f64 - (kept.len() - significant.len() + leading.len()) as f64;
    let scale = (0..shift.abs().min(MAX_SHIFT) as u32).fold(1.0, |scale, _| scale * 10.0);
    let value = if shift < 0.0 { value_of(leading)? / scale } else { value_of(leading)? * scale };
    // Rounding must not make it whole.
    let has_fraction = exponent + (whole.len() as f64) < kept.len() as f64;
    Some(if has_fraction && value.trunc() == value { value + 0.5 } else { value })
}

fn value_of(digits: &str) -> Option<f64> {
    let add = |value: f64, digit: char| Some(value * 10.0 + f64::from(digit.to_digit(10)?));
    digits.chars().try_fold(0.0, add).filter(|_| !digits.is_empty())
}

/// Whether one `mark` stands before exactly three digits, where countries differ on what it means.
pub fn is_ambiguous(text: &str, mark: char) -> bool {
    text.split_once(mark).is_some_and(|(whole, rest)| {
        let whole = whole.trim_start_matches('-');
        whole.len() <= 3 && whole != "0" && rest.len() == 3 && rest.bytes().all(|byte| byte.is_ascii_digit())
    })
}
