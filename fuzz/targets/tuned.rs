sinew::spec! {
    pub character Skater {
        input velocity: vec3;
        input rail: vec3;
        request jump buffer 150ms;
        var tricks: 0..=9;
        meter poise: 0..=10 = 5 toward 10 by 3 per 1s;
        blend 100ms;
        clip rest: 2s, loop;
        clip push: 1s, loop, marks(left 0ms, right 500ms), motion(forward 2m);
        clip carve: 800ms, loop, marks(left 100ms, right 400ms), motion(right 1m);
        clip hop: 700ms, marks(lift 200ms, land 600ms), motion(forward 1m, turn 90deg);
        space roll(velocity) { rest; push; carve; }
        machine {
            group main {
                state rolling: roll { when jump && poise > 2 -> flying; }
                state flying: hop[50ms..] {
                    rate 1.25;
                    warp lift..land to rail up_to 3m;
                    window grab 300ms..500ms;
                    at lift { tricks += 1; poise -= 4; pause 40ms; }
                    end -> rolling;
                }
            }
        }
        layer arms { weight poise / 10; group out { state held: rest by poise / 10; } }
    }
}
