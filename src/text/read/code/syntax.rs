//! The little grammar that the usual languages share: calls, types, declarations and plain numbers.

use std::ops::Range;

use super::tokens::Kind;
use super::tree::Tree;
use crate::text::read::{Span, number, words};

/// How many tokens any search around a token may look at. It keeps reading linear.
pub const REACH: usize = 24;

pub fn before(index: usize) -> usize {
    index.wrapping_sub(1)
}

impl Tree<'_> {
    /// The token before at the same depth, or the bracket around it.
    fn previous(&self, index: usize) -> usize {
        if self.kind(before(index)) == Kind::Close { self.partner(index - 1) } else { before(index) }
    }

    fn starts_item(&self, index: usize) -> bool {
        self.at(index).after_comma
            || self.starts_line(index)
            || matches!(self.kind(before(index)), Kind::Open | Kind::Semicolon | Kind::Barrier)
    }

    fn is_type_mark(&self, index: usize) -> bool {
        self.kind(index) == Kind::Symbol && matches!(self.text(index), "<" | ">" | "!" | "&")
    }

    /// The name of the function that a round bracket calls.
    pub fn callee(&self, open: usize) -> Option<usize> {
        if self.kind(open) != Kind::Open || self.bracket(open) != b'(' || self.starts_item(open) {
            return None;
        }
        let name = (0..open).rev().take(4).find(|&index| !self.is_type_mark(index))?;
        let word = self.word(name)?;
        let spaced = self.source[..self.span(open).start].ends_with(' ');
        (!spaced || words::is_solution(word) || words::makes_list(word)).then_some(name)
    }

    pub fn calls(&self, open: usize, named: fn(&str) -> bool) -> bool {
        self.callee(open).is_some_and(|name| named(self.text(name)))
    }

    /// `land[0]` and `new int[4]`, unlike `vec![4]`.
    pub fn is_index(&self, open: usize) -> bool {
        self.bracket(open) == b'[' && self.touches(open) && self.kind(open - 1) == Kind::Word
    }

    /// Whether a token is part of how a list is made, as in `new int[]`, `Arrays.asList` or `.to_vec()`.
    pub fn is_decoration(&self, index: usize) -> bool {
        match self.kind(index) {
            Kind::Dot => true,
            Kind::Open => {
                let second_size = self.touches(index) && self.kind(index - 1) == Kind::Close;
                let sized = second_size && self.bracket(index) == b'[' && self.is_index(self.previous(index));
                self.inside(index).is_empty() || self.is_index(index) || sized
            }
            Kind::Word => {
                [before(index), index + 1].iter().any(|&side| self.kind(side) == Kind::Dot)
                    || words::is_type_or_keyword(self.text(index))
                    || self.callee(index + 1).is_some() && words::makes_list(self.text(index))
                    || self.text(index + 1) == "<"
                    || self.text(index + 1) == "(" && self.kind(index + 3) == Kind::Dot
            }
            _ => self.is_type_mark(index),
        }
    }

    /// Where an expression starts, with the decoration before `index`.
    pub fn value_start(&self, mut index: usize) -> usize {
        for _ in 0..REACH {
            if self.starts_item(index) || !self.is_decoration(self.previous(index)) {
                break;
            }
            index = self.previous(index);
        }
        index
    }

    /// The name that an `=` or `:` gives a value to, on either side of its type.
    pub fn assigned_name(&self, assign: usize) -> Option<usize> {
        let (mut index, mut nearest) = (assign, None);
        for _ in 0..REACH {
            if self.starts_item(index) {
                break;
            }
            index = self.previous(index);
            match self.word(index) {
                Some(word) if !words::is_type_or_keyword(word) => return Some(index),
                Some(_) => nearest = nearest.or(Some(index)),
                None if self.kind(index) == Kind::Number => break,
                None => {}
            }
        }
        nearest
    }

    /// Whether this is the `=` of `land, height = …`.
    pub fn assigns_pair(&self, assign: usize) -> bool {
        let (first, second) = (assign.wrapping_sub(2), before(assign));
        self.text(assign) == "="
            && self.word(first).and(self.word(second)).is_some()
            && self.at(second).after_comma
            && self.starts_line(first)
            && !self.starts_line(second)
    }

    /// The name of the expression that starts at `start`. C++ needs no `=`.
    pub fn name_of(&self, start: usize) -> Option<usize> {
        match self.kind(before(start)) {
            Kind::Assign if self.assigns_pair(start - 1) => Some(start - 3),
            Kind::Assign => self.assigned_name(start - 1),
            Kind::Word if !self.at(start).after_comma => Some(start - 1),
            _ => None,
        }
    }

    /// The first few arguments of a call.
    pub fn arguments(&self, open: usize) -> Vec<Range<usize>> {
        let mut arguments: Vec<Range<usize>> = Vec::new();
        for child in self.children(open).take(2 * REACH) {
            match arguments.last_mut() {
                Some(last) if !self.at(child).after_comma => last.end = self.after(child),
                _ => arguments.push(child..self.after(child)),
            }
        }
        arguments
    }

    /// Whether an expression cannot go on with this token.
    pub fn ends_value(&self, index: usize) -> bool {
        let operator = self.kind(index) == Kind::Symbol && self.text(index).is_ascii();
        self.at(index).after_comma
            || self.starts_line(index)
            || self.word(index).is_some_and(|word| self.touches(index) && words::is_copula(word))
            || !operator
                && !matches!(self.kind(index), Kind::Word | Kind::Number | Kind::Assign | Kind::Ellipsis)
    }

    /// A number and the token after it. `10,000` is one number unless it is itself in a list.
    pub fn number_at(&self, index: usize) -> Option<(Span, usize)> {
        if self.kind(index) != Kind::Number || self.span(index).len() > number::MAX_BYTES {
            return None;
        }
        let (mut span, mut next) = (self.span(index), index + 1);
        let may_group =
            span.len() <= 3 && !self.at(index).after_comma && self.kind(before(index)) != Kind::Open;
        while may_group && next < index + 5 && self.kind(next) == Kind::Number && self.at(next).after_comma {
            if self.span(next) != (span.end + 1..span.end + 4) {
                break;
            }
            (span.end, next) = (span.end + 4, next + 1);
        }
        Some((span, next))
    }

    /// A number that is not the start of a longer expression.
    pub fn plain_number(&self, index: usize) -> Option<Span> {
        self.number_at(index).filter(|(_, next)| self.ends_value(*next)).map(|(span, _)| span)
    }
}
