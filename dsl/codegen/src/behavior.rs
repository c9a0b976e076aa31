//! A behavior as straight code: a method for each node, and one number for which action is running.

use super::expr::Reader;
use super::tokens::index;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use sinew_lower::Program;
use sinew_model::{Act, Behavior, Cooldown, Effect, Gate, LayerId, Service, Task, TaskKind, Test};

struct Tree<'a> {
    reader: Reader<'a>,
    behavior: &'a Behavior,
    methods: Vec<TokenStream>,
}

/// `RUNNING` holds 0 for none, an action counted from 1, or this when the behavior has stopped.
fn stopped(behavior: &Behavior) -> Literal {
    index(behavior.acts.len() + 1)
}

fn act_method(act: usize) -> Ident {
    format_ident!("act_{act}")
}

pub fn generate(program: &Program) -> TokenStream {
    let inline = super::tokens::inlining(&program.machine);
    let Some(behavior) = &program.machine.behavior else {
        return TokenStream::new();
    };
    let mut tree = Tree {
        reader: Reader::in_step(program, LayerId::new(0)),
        behavior,
        methods: Vec::new(),
    };
    let root = tree.task(&behavior.root);
    let acts = behavior
        .acts
        .iter()
        .enumerate()
        .map(|(place, act)| tree.act(place, act));
    let finals = behavior
        .acts
        .iter()
        .enumerate()
        .filter(|(_, act)| program.machine.states[act.state].terminal);
    let (final_numbers, final_acts): (Vec<_>, Vec<_>) = finals
        .map(|(place, _)| (index(place + 1), act_method(place)))
        .unzip();
    let methods = &tree.methods;
    let abort = tree.abort();
    let stopped = stopped(behavior);
    quote! {
        #inline
        fn behave(&mut self) {
            let status = match self.running() {
                0 => rt::Status::Failure,
                #stopped => return,
                #(#final_numbers => self.#final_acts(true),)*
                _ => self.#root(true),
            };
            if status != rt::Status::Running {
                self.#root(false);
            }
        }

        #[inline]
        fn running(&self) -> u32 {
            self.machine.bits.get(RUNNING)
        }

        /// The behavior's word outweighs the game's.
        #inline
        fn ask(&mut self, layer: usize, goal: u32) {
            if !self.state(layer).is_terminal() {
                let earlier = ::core::mem::replace(&mut self.lanes[layer].asked, goal + 1);
                if earlier != 0 && earlier != goal + 1 {
                    self.emit(Event::GoalRefused { goal: arith::entry(Goal::all(), earlier - 1), reason: rt::Refusal::Replaced });
                }
            }
        }

        #abort
        #(#methods)*
        #(#acts)*
    }
}

impl Tree<'_> {
    /// Adds the node's method, which takes whether the running action lies under it.
    fn task(&mut self, task: &Task) -> Ident {
        let inline = super::tokens::inlining(self.reader.machine);
        let body = match &task.kind {
            &TaskKind::Act(act) => return act_method(act),
            TaskKind::Effect(effect) => Some(self.reader.effects(std::slice::from_ref(effect)))
                .map(|effect| quote!(#effect rt::Status::Success))
                .unwrap_or_default(),
            TaskKind::List {
                select,
                services,
                children,
            } => self.list(*select, services, children),
            TaskKind::Random { weights, children } => {
                let draw = weights.map_or(quote!(0), |weights| {
                    self.reader.pick(weights, children.len())
                });
                let children: Vec<_> = children
                    .iter()
                    .enumerate()
                    .map(|(place, child)| {
                        let place = index(place);
                        let end = index(child.acts.end);
                        let watch = self.preemptions(child);
                        let child = self.task(child);
                        quote! {
                            if (resume && running <= #end) || drawn == Some(#place) {
                                return self.#child(resume);
                            } else if resume {
                                #watch
                            }
                        }
                    })
                    .collect();
                quote!(let (running, drawn) = (self.running(), if resume { None } else { Some(#draw) }); #(#children)* rt::Status::Failure)
            }
            TaskKind::Gated(gate, child) => self.gated(task, gate, child),
        };
        let name = format_ident!("task_{}", self.methods.len());
        self.methods.push(quote!(#inline
        fn #name(&mut self, mut resume: bool) -> rt::Status { #body }));
        name
    }

    fn list(&mut self, select: bool, services: &[usize], children: &[Task]) -> TokenStream {
        let go_on = if select {
            quote!(rt::Status::Failure)
        } else {
            quote!(rt::Status::Success)
        };
        let services: Vec<_> = services
            .iter()
            .map(|&place| self.service(place, &self.behavior.services[place]))
            .collect();
        let children = children.iter().map(|child| {
            let end = index(child.acts.end);
            let watch = self.preemptions(child);
            let child = self.task(child);
            quote! {
                if resume && running > #end {
                    #watch
                } else {
                    match self.#child(resume) {
                        #go_on => resume = false,
                        other => return other,
                    }
                }
            }
        });
        quote!(let running = self.running(); #(#services)* #(#children)* #go_on)
    }

    fn service(&self, place: usize, service: &Service) -> TokenStream {
        let reader = &self.reader;
        let place = index(place);
        let action = reader.effects(&[Effect::Action(service.action)]);
        let Some((timer, least, most)) = service.every else {
            return quote!(if !self.served[#place] { self.served[#place] = true; #action });
        };
        let least = reader.length(Some(least));
        let running = index(timer.index());
        let wait = most.map(|most| reader.length(Some(most))).map_or(
            least.clone(),
            |most| quote!(#least + self.machine.random[0].below(#most - #least)),
        );
        let start = reader.start_timer(timer, &wait);
        quote!(if !self.served[#place] && !self.machine.timers[#running].is_running() { self.served[#place] = true; #start #action })
    }

    /// Whether a gate lets the tree in, leaving chance aside.
    fn is_open(&self, gate: &Gate) -> TokenStream {
        match gate {
            Gate::If(test) | Gate::While(test) | Gate::On(test) => self.holds(test),
            Gate::Chance(_) => quote!(true),
            Gate::Cooldown(cooldown) => Some(index(cooldown.timer.index()))
                .map(|timer| quote!(!self.machine.timers[#timer].is_running()))
                .unwrap_or_default(),
        }
    }

    fn holds(&self, test: &Test) -> TokenStream {
        let guard = self.reader.operand(&test.guard.expr);
        let heard = test.consumes.iter().map(|request| index(request.index()));
        if test.consumes.is_empty() {
            guard
        } else {
            quote!(({ #(self.heard[#heard] = true;)* #guard }))
        }
    }

    fn consume(test: Option<&Test>) -> TokenStream {
        let requests = test
            .into_iter()
            .flat_map(|test| &test.consumes)
            .map(|request| index(request.index()));
        quote!(#(self.requests[#requests] = rt::Buffer::EMPTY;)*)
    }

    /// Aborts for any `on` in a node that lies before the running action.
    fn preemptions(&self, task: &Task) -> TokenStream {
        let inner = || {
            task.children()
                .iter()
                .map(|child| self.preemptions(child))
                .collect::<TokenStream>()
        };
        let TaskKind::Gated(gate, _) = &task.kind else {
            return inner();
        };
        let open = self.is_open(gate);
        let text = &*task.text;
        let then = if let Gate::On(_) = gate {
            quote!(return self.abort(#text);)
        } else {
            inner()
        };
        if then.is_empty() {
            then
        } else {
            quote!(if #open { #then })
        }
    }

    fn gated(&mut self, task: &Task, gate: &Gate, child: &Task) -> TokenStream {
        let text = &*task.text;
        let child = self.task(child);
        let consume = Self::consume(gate.test());
        let open = match gate {
            &Gate::Chance(odds) => Some(self.reader.number(odds))
                .map(|odds| quote!(self.machine.random[0].chance(#odds)))
                .unwrap_or_default(),
            _ => self.is_open(gate),
        };
        let guard = gate.test().map_or(text, |test| &test.guard.text);
        let watch = matches!(gate, Gate::While(_))
            .then(|| quote!(else if !#open { return self.abort(#text); }));
        let cool = if let &Gate::Cooldown(cooldown) = gate {
            Some(self.start(cooldown))
        } else {
            None
        };
        let cool = cool.map(|start| quote!(if status == rt::Status::Success || (resume && status == rt::Status::Failure) { #start }));
        quote! {
            if !resume {
                if !#open {
                    self.failed(#text, #guard);
                    return rt::Status::Failure;
                }
                #consume
                self.trace(rt::Trace::Branched { node: #text });
            } #watch
            let status = self.#child(resume);
            #cool
            status
        }
    }

    fn start(&self, Cooldown { timer, length }: Cooldown) -> TokenStream {
        self.reader
            .start_timer(timer, &self.reader.length(Some(length)))
    }

    fn act(&self, place: usize, act: &Act) -> TokenStream {
        let inline = super::tokens::inlining(self.reader.machine);
        let machine = self.reader.machine;
        let reader = &self.reader;
        let name = act_method(place);
        let number = index(place + 1);
        let text = &*act.text;
        let layer = index(machine.layer_of(act.state).index());
        let goal = index(act.state.index());
        let [enter, update, exit] =
            [&act.enter, &act.update, &act.exit].map(|hook| reader.effects(hook));
        let timeout = act.timeout.map(|timeout| self.start(timeout));
        let resume = if machine.states[act.state].terminal {
            let stopped = stopped(self.behavior);
            quote! {
                if self.progress(#layer, #goal) == rt::Progress::Lapped {
                    #exit
                    self.machine.bits.set(RUNNING, #stopped);
                    return rt::Status::Running;
                }
            }
        } else {
            let until = act
                .until
                .as_ref()
                .map_or(quote!(false), |until| self.holds(until));
            let consume = Self::consume(act.until.as_ref());
            let timer = act.timeout.map(|timeout| index(timeout.timer.index()));
            let late = timer.map(|timer| quote!(|| !self.machine.timers[#timer].is_running()));
            let looping = act.looping;
            quote! {
                let (progress, until) = (self.progress(#layer, #goal), #until);
                if until { #consume }
                if until #late || (!#looping && progress != rt::Progress::Underway) {
                    #exit
                    self.machine.bits.set(RUNNING, 0);
                    return rt::Status::Success;
                }
                if progress == rt::Progress::Left || (progress == rt::Progress::Lapped && self.is_spent(#layer)) {
                    self.ask(#layer, #goal);
                }
            }
        };
        quote! {
            #inline
        fn #name(&mut self, resume: bool) -> rt::Status {
                if resume {
                    #resume
                } else {
                    self.machine.bits.set(RUNNING, #number);
                    self.trace(rt::Trace::Branched { node: #text });
                    #timeout
                    #enter
                    self.ask(#layer, #goal);
                }
                #update
                rt::Status::Running
            }
        }
    }

    fn abort(&self) -> TokenStream {
        let inline = super::tokens::inlining(self.reader.machine);
        let texts = self.behavior.acts.iter().map(|act| &*act.text);
        let arms = self
            .behavior
            .acts
            .iter()
            .enumerate()
            .filter(|(_, act)| act.exit.len() + act.cooldowns.len() > 0)
            .map(|(place, act)| {
                let number = index(place + 1);
                let exit = self.reader.effects(&act.exit);
                let cooldowns = act.cooldowns.iter().map(|&cooldown| self.start(cooldown));
                quote!(#number => { #exit #(#cooldowns)* })
            });
        quote! {
            #inline
        fn abort(&mut self, cause: &'static str) -> rt::Status {
                let running = self.running();
                self.trace(rt::Trace::Aborted { action: arith::entry(&["", #(#texts),*], running), cause });
                match running { #(#arms)* _ => {} }
                self.machine.bits.set(RUNNING, 0);
                rt::Status::Aborted
            }
        }
    }
}
