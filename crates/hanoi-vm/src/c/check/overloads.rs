//! Which of several functions a call means. Where g++ finds two equally good, the first is taken.

use super::Checker;
use super::conversions::{EXACT, Rank, USER};
use super::functions::{DeclaredId, InstanceId};
use super::names::C_LIBRARY;
use super::typed::Typed;
use super::types::Ty;
use crate::{Mistake, Problem, Result, Unsupported};

/// The worst conversion, all of them together, whether it is the library's, and whether it is generic.
pub type Score = (Rank, u32, bool, bool);

impl Checker {
    pub(super) fn best(
        &mut self,
        candidates: &[DeclaredId],
        given: &[Ty],
        arguments: &[Typed],
        allows_user: bool,
    ) -> Result<Option<InstanceId>> {
        Ok(self.scored(candidates, given, arguments, allows_user)?.map(|it| it.1))
    }

    pub(super) fn scored(
        &mut self,
        candidates: &[DeclaredId],
        given: &[Ty],
        arguments: &[Typed],
        allows_user: bool,
    ) -> Result<Option<(Score, InstanceId)>> {
        let mut best: Option<(Score, InstanceId)> = None;
        for &declared in candidates {
            if self.takes(declared, arguments.len())
                && let Some(instance) =
                    self.deeper(|this| this.instance_for(declared, given, arguments))?
                && let Some(score) = self.score(instance, arguments, allows_user)?
                && best.is_none_or(|it| score < it.0)
            {
                best = Some((score, instance));
            }
        }
        Ok(best)
    }

    pub(super) fn takes(&self, declared: DeclaredId, count: usize) -> bool {
        let tree = &self.declared[declared].tree;
        let required = tree.parameters.iter().take_while(|it| it.default.is_none()).count();
        count >= required && (count <= tree.parameters.len() || tree.is_variadic)
    }

    fn score(
        &mut self,
        instance: InstanceId,
        arguments: &[Typed],
        allows_user: bool,
    ) -> Result<Option<Score>> {
        let declared = &self.declared[self.instances[instance].declared];
        let (is_library, is_generic) = (declared.tree.span.is_library(), declared.is_generic());
        let must_be_exact = declared.tree.is_explicit && declared.class.is_none();
        let (mut worst, mut sum) = (EXACT, 0);
        for (at, argument) in arguments.iter().enumerate() {
            let rank = match self.instances[instance].parameters.get(at) {
                Some(&ty) => self.rank(argument, ty, allows_user)?,
                None => Some(USER),
            };
            let Some(rank) = rank.filter(|&it| it == EXACT || !must_be_exact) else {
                return Ok(None);
            };
            (worst, sum) = (worst.max(rank), sum + u32::from(rank));
        }
        Ok(Some((worst, sum, is_library, is_generic)))
    }

    /// The C++ library here lacks some overloads, so where there are several, this may be one of those.
    pub(super) fn no_overload(
        &self,
        name: &str,
        candidates: &[DeclaredId],
        arguments: &[Typed],
        line: u32,
    ) -> Box<Problem> {
        let types = self.listed(arguments.iter().map(|it| it.ty));
        let is_own = |it: &&DeclaredId| !self.declared[**it].tree.span.is_library();
        let own: Vec<&DeclaredId> = candidates.iter().filter(is_own).collect();
        let is_certain = candidates.iter().all(|&it| {
            let declared = &self.declared[it];
            declared.scope == C_LIBRARY
                || declared.class.is_some_and(|it| self.classes[it].tree.line > 0)
        });
        let is_clash = matches!(name, "max" | "min" | "swap") && arguments.len() == 2;
        if own.is_empty() && !is_certain && !is_clash {
            return Unsupported::Named.at(line, &[&format!("{name}({types})")]);
        }
        match (&*own, candidates) {
            (&[&only], _) | ([], &[only]) if !self.takes(only, arguments.len()) => {
                let counts = [self.declared[only].tree.parameters.len(), arguments.len()]
                    .map(|it| it.to_string());
                Mistake::ArgumentCount.at(line, &[name, &counts[0], &counts[1]])
            }
            _ => Mistake::NoOverload.at(line, &[name, &types]),
        }
    }
}
