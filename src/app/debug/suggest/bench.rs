//! Builds and tries one lot of edits.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;

use super::batch::Sites;
use super::edit::Edit;
use super::sieve::Sieve;
use crate::app::io::interrupt::unless_stopped;
use crate::app::run::grade::{Judgement, Rules, Runner};
use crate::app::run::language::{Drafts, Quality, SWITCH};

/// A build of this many takes about twice as long as a build of one.
const MOST_IN_A_BATCH: usize = 60;

type ShouldStop<'a> = &'a (dyn Fn() -> bool + Sync);

pub(super) struct Bench<'a> {
    pub(super) source: &'a str,
    pub(super) rules: &'a Rules,
    pub(super) drafts: &'a Drafts<'a>,
    pub(super) sites: Option<Sites<'a>>,
    pub(super) sieve: Sieve<'a>,
    pub(super) quality: Quality,
    pub(super) tried: AtomicUsize,
}

impl Bench<'_> {
    /// Each lot takes one build. A batch stands where its first edit did.
    pub(super) fn lots<'e>(&self, edits: &'e [Edit]) -> Vec<Vec<&'e Edit>> {
        let (mut lots, mut open): (Vec<Vec<&Edit>>, Option<usize>) = (Vec::new(), None);
        for edit in edits {
            let can_switch = self.sites.as_ref().is_some_and(|sites| sites.can_switch(edit));
            match open.filter(|&open| can_switch && lots[open].len() < MOST_IN_A_BATCH) {
                Some(open) => lots[open].push(edit),
                None => {
                    open = if can_switch { Some(lots.len()) } else { open };
                    lots.push(vec![edit]);
                }
            }
        }
        lots
    }

    /// A rough build serves only if it fails too, and not with an error of its own.
    pub(super) fn choose_quality(
        &mut self,
        original: &Judgement,
        should_stop: ShouldStop<'_>,
    ) -> Result<()> {
        let failure = match self.drafts.build(self.source, Quality::Rough, should_stop)? {
            Ok(draft) => {
                self.sieve.first_failure(&mut Runner::new(&draft, self.rules)?, should_stop)?
            }
            Err(_) => None,
        };
        let is_alike = failure
            .is_some_and(|failure| failure.last_words().last() == original.last_words().last());
        self.quality = if is_alike { Quality::Rough } else { Quality::Exact };
        Ok(())
    }

    /// The first of the lot that mends the solution.
    pub(super) fn first_mend<'e>(
        &self,
        lot: &[&'e Edit],
        should_stop: ShouldStop<'_>,
    ) -> Result<Option<&'e Edit>> {
        let batch = self.sites.as_ref().filter(|_| lot.len() > 1).map(|sites| sites.batch(lot));
        let text = match (&batch, lot) {
            (Some(batch), _) => batch.text.clone(),
            (None, [edit]) => edit.applied(self.source),
            (None, _) => return Ok(None),
        };
        let draft = match self.drafts.build(&text, self.quality, should_stop)? {
            Ok(draft) => draft,
            Err(lines) => {
                let is_innocent = |&number: &usize| {
                    batch.as_ref().is_some_and(|batch| !batch.blames(&lines, number))
                };
                let rest: Vec<&Edit> =
                    (0..lot.len()).filter(is_innocent).map(|number| lot[number]).collect();
                self.tried.fetch_add(lot.len() - rest.len(), Relaxed);
                // Where no edit is to blame the batch may be too large, as Java limits a method's size.
                let length =
                    if rest.len() == lot.len() { lot.len().div_ceil(2) } else { lot.len() };
                return rest
                    .chunks(length)
                    .find_map(|part| self.first_mend(part, should_stop).transpose())
                    .transpose();
            }
        };
        let mut runner = Runner::new(&draft, self.rules)?;
        for (number, &edit) in lot.iter().enumerate() {
            runner.variable = Some((SWITCH, number.to_string()));
            let is_promising = self.sieve.first_failure(&mut runner, should_stop)?.is_none();
            let is_a_mend = is_promising && self.is_proved(edit, should_stop)?;
            self.tried.fetch_add(1, Relaxed);
            if is_a_mend {
                return Ok(Some(edit));
            }
        }
        Ok(None)
    }

    /// Without the changes that it turns out not to need, as far as the time allows.
    pub(super) fn trimmed(&self, mut edit: Edit, should_stop: ShouldStop<'_>) -> Result<Edit> {
        for at in (0..edit.changes.len()).rev() {
            let mut fewer = edit.clone();
            fewer.changes.remove(at);
            if !fewer.changes.is_empty()
                && unless_stopped(self.is_proved(&fewer, should_stop))? == Some(true)
            {
                edit = fewer;
            }
        }
        Ok(edit)
    }

    fn is_proved(&self, edit: &Edit, should_stop: ShouldStop<'_>) -> Result<bool> {
        match self.drafts.build(&edit.applied(self.source), Quality::Exact, should_stop)? {
            Ok(solution) => self.sieve.proves(&solution, should_stop),
            Err(_) => Ok(false),
        }
    }
}
