//! A failure, as a page.

use console::strip_ansi_codes;

use super::Report;
use crate::app::cli::{findings, judgement};
use crate::app::debug::stress::Reduced;
use crate::app::debug::suggest::{Line, Mending};
use crate::app::draw::page::account::{Account, Edit, Excerpt, Finding, Mismatch};
use crate::app::draw::page::{Page, Selection};
use crate::app::io::escape;

impl Report<'_> {
    pub(super) fn page(&self) -> String {
        let Reduced { file, judgement, .. } = &self.reduced;
        let first_shown = judgement::culprit(file, judgement).unwrap_or(0) + 1;
        let name = self.source.and_then(|source| source.path.file_name());
        let title = name.map_or("A solution".into(), |name| escape::path(name.as_ref())) + " fails";
        let page = Page {
            title: &title,
            dungeons: &Selection::of(file, first_shown as u64),
            dialect: &self.dialect,
            has_route: true,
            failure: Some(self.for_a_page()),
        };
        page.html()
    }

    fn for_a_page(&self) -> Account {
        let judgement = &self.reduced.judgement;
        let findings = self.findings.iter().map(|finding| Finding {
            kind: finding.kind.name(),
            text: finding.text.clone(),
            source: findings::line_of(finding, self.source),
        });
        let lines: &[Line] = match &self.mending {
            Some(Mending::Found(lines)) => lines,
            _ => &[],
        };
        let edit = |Line { line, before, after }: Line| Edit { line, before, after };
        Account {
            headline: strip_ansi_codes(&self.headline()).into(),
            mismatch: judgement::mismatch(judgement).map(|(line, expected, actual)| Mismatch {
                line,
                expected,
                actual,
            }),
            excerpt: judgement::excerpt(judgement)
                .map(|(heading, lines)| Excerpt { heading: heading.into(), lines }),
            findings: findings.collect(),
            edits: lines.iter().cloned().map(edit).collect(),
            replay: self.folder.replay_within.clone(),
        }
    }
}
