//! Checks what the groups require, and puts them in the order that judges need.

use super::definition::PlannedGroup;
use super::keys::{Field, PlanResult, nearest};

/// Moves each group after those that it requires, and otherwise keeps the plan's order. Then each
/// `requires` also lists what it requires through others. `tables` are the groups in the plan.
pub(super) fn resolve(groups: &mut Vec<PlannedGroup>, tables: &[Field<'_>]) -> PlanResult<()> {
    let mut sort = TopologicalSort { groups, tables, path: Vec::new(), sorted: Vec::new() };
    for place in 0..tables.len() {
        sort.visit(place)?;
    }
    if !tables.is_empty() {
        *groups = sort.sorted;
    }
    Ok(())
}

struct TopologicalSort<'a> {
    groups: &'a [PlannedGroup],
    tables: &'a [Field<'a>],
    /// The names of the groups being visited. Each requires the next.
    path: Vec<&'a str>,
    sorted: Vec<PlannedGroup>,
}

impl TopologicalSort<'_> {
    fn visit(&mut self, place: usize) -> PlanResult<()> {
        let group = &self.groups[place];
        if self.sorted.iter().any(|done| done.name == group.name) {
            return Ok(());
        }
        self.path.push(&group.name);
        for (name, field) in group.requires.iter().zip(self.tables[place].table()?.list("requires"))
        {
            if let Some(start) = self.path.iter().position(|waiting| waiting == name) {
                let circle = self.path[start..].join(" requires ");
                return Err(field.error(format_args!(
                    "groups cannot require each other in a circle: {circle} requires {name}"
                )));
            }
            let Some(other) = self.groups.iter().position(|other| other.name == *name) else {
                let names: Vec<&str> = self.groups.iter().map(|group| &*group.name).collect();
                let hint =
                    nearest(name, &names).map(|meant| format!(". Did you mean \"{meant}\"?"));
                let hint = hint.unwrap_or_default();
                return Err(field.error(format_args!("there is no group \"{name}\"{hint}")));
            };
            self.visit(other)?;
        }
        self.path.pop();

        let direct = || self.sorted.iter().filter(|done| group.requires.contains(&done.name));
        let is_needed = |name: &String| {
            group.requires.contains(name) || direct().any(|other| other.requires.contains(name))
        };
        let requires = self.sorted.iter().map(|done| done.name.clone()).filter(is_needed).collect();
        self.sorted.push(PlannedGroup { requires, ..group.clone() });
        Ok(())
    }
}
