package timebox.lesson;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import timebox.catalog.Catalog;
import timebox.engine.SceneInfo;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.script.Script;
import timebox.script.ScriptReader;
import timebox.script.Step;

/** Reads the steps that only a lesson has, and leaves the others to {@link ScriptReader}. */
final class Planner {
    /** An hour of play, so that a slip such as {@code play 99999999} is refused and not waited for. */
    private static final long MOST_TICKS = 60 * 60 * 60;

    private static final int MOST_ACTIONS = 20_000;
    private static final List<String> STEPS =
            List.of("scene", "demo", "show", "rewind", "walk", "compare", "why", "audit", "leave");
    private static final List<String> PANELS = List.of("inspector", "save", "fields", "code", "audit", "fix", "none");
    private static final Pattern SETTINGS = Pattern.compile(" (?=[^ =]+=)");

    private final Lesson lesson;
    private final Catalog catalog;
    private final List<Action> actions = new ArrayList<>();
    private final Map<String, SceneInfo> infos = new HashMap<>();
    private int line;
    private long ticks;

    /** What the last {@code scene} step asked for. */
    private Action.@Nullable Start scene;

    /** The index of the action that started the present run. */
    private int started;

    /** The ticks that the present run can be rewound by: those since its start or its last load. */
    private long rewindable;

    private boolean hasSaved;

    Planner(Lesson lesson, Catalog catalog) {
        this.lesson = lesson;
        this.catalog = catalog;
    }

    Plan plan() {
        Map<Block.Steps, Plan.Range> ranges = new HashMap<>();
        for (Block.Steps block : lesson.blocks(Block.Steps.class)) {
            int from = actions.size();
            ScriptReader.forEachLine(lesson.file(), block.text(), block.firstLine(), (text, number) -> {
                line = number;
                read(text);
            });
            ranges.put(block, new Plan.Range(from, actions.size()));
        }
        return new Plan(lesson, actions, ranges);
    }

    private void read(String text) {
        String[] words = text.split(" ", 2);
        String rest = words.length > 1 ? words[1] : "";
        switch (words[0].toLowerCase(Locale.ROOT)) {
            case "scene" -> openScene(required(rest, "scene ID [NAME=VALUE…]"));
            case "demo" -> playDemo(required(rest, "demo NAME"));
            case "show" -> show(required(rest, "show PANEL"));
            case "rewind" -> rewind(new Action.Rewind(line, ticksToRewind(rest)));
            case "walk" -> play(ScriptReader.stepsOf("load " + rest, STEPS), true);
            case "compare" -> compare(required(rest, "compare NAME=VALUE…"));
            case "why" -> addToRun(new Action.Why(line, required(rest, "why FIELD")));
            case "audit" -> {
                requireNoMore(rest, "audit");
                addToRun(new Action.Audit(line));
            }
            case "leave" -> leave(rest);
            default -> readScriptStep(text);
        }
    }

    private void readScriptStep(String text) {
        String[] words = text.toLowerCase(Locale.ROOT).split(" ", 3);
        if (words.length > 1 && words[0].equals("expect") && words[1].equals("audit")) {
            String verdict = required(words.length > 2 ? words[2] : "", "expect audit pass|fail");
            addToRun(new Action.ExpectAudit(
                    line, choice("verdict", verdict, List.of("pass", "fail")).equals("pass")));
            return;
        }
        List<Step> steps = ScriptReader.stepsOf(text, STEPS);
        if (steps.get(0) instanceof Step.SetOption || steps.get(0) instanceof Step.Seed) {
            setUp(steps.get(0));
        } else {
            play(steps, false);
        }
    }

    private void openScene(String text) {
        String[] idAndRest = text.split(" ", 2);
        String id = sceneId(idAndRest[0]);
        scene = new Action.Start(line, id, settings(id, idAndRest.length > 1 ? idAndRest[1] : ""), 1, null);
        start(scene);
    }

    private String sceneId(String typed) {
        try {
            return catalog.require(typed).id();
        } catch (BadInputException e) {
            throw e.then("For a scene of your own, write its id, and give its folder with --plugins.");
        }
    }

    private void setUp(Step step) {
        Action.Start open = requireScene();
        if (actions.get(started).line() != open.line()
                || !actions.stream().skip(started + 1L).allMatch(Action.Show.class::isInstance)) {
            throw new BadInputException("set and seed say how the scene starts, so they go right below a scene step.");
        }
        if (step instanceof Step.SetOption set) {
            infoOf(open.scene()).requireOption(set.name(), set.value());
            scene = open.with(open.line(), Map.of(set.name(), set.value()), null);
        } else {
            scene = new Action.Start(open.line(), open.scene(), open.options(), ((Step.Seed) step).seed(), null);
        }
        actions.set(started, scene);
    }

    private void show(String rest) {
        String[] words = rest.split("\\s+", 2);
        String panel = choice("panel", words[0], PANELS);
        if (words.length > 1 && !panel.equals("save")) {
            requireNoMore(words[1], "show " + panel);
        }
        add(new Action.Show(line, panel, words.length > 1 ? List.of(words[1].split("\\.", -1)) : List.of()));
    }

    /** A demo starts its scene again. The options of the {@code scene} step go over its own, as {@code --set} does. */
    private void playDemo(String name) {
        Action.Start open = requireScene();
        SceneInfo info = infoOf(open.scene());
        Script demo = Script.of(info.demo(name));
        Map<String, String> options = new HashMap<>(demo.options(info));
        options.putAll(open.options());
        start(open.with(line, options, null));
        play(demo.steps(Step.class).toList(), false);
    }

    /** Plays the run again with other options. Its captions and checks were about the first time, and are left out. */
    private void compare(String text) {
        String id = requireScene().scene();
        Action.Start first = (Action.Start) actions.get(started);
        List<Action> run = List.copyOf(actions.subList(started, actions.size()));
        start(first.with(line, settings(id, text), first));
        for (Action action : run) {
            if (action instanceof Action.Play played) {
                play(
                        played.script()
                                .steps(Step.class)
                                .filter(step -> !(step instanceof Step.Say || step instanceof Step.Expect))
                                .toList(),
                        false);
            } else if (action instanceof Action.Rewind rewind) {
                rewind(new Action.Rewind(line, rewind.ticks()));
            }
        }
    }

    private void leave(String rest) {
        requireNoMore(rest, "leave");
        scene = null;
        add(new Action.Leave(line));
    }

    private static void requireNoMore(String rest, String step) {
        if (!rest.isEmpty()) {
            throw new BadInputException(
                    Names.quote(rest) + " is too much. The step is written " + Names.quote(step) + ".");
        }
    }

    private void start(Action.Start start) {
        started = actions.size();
        rewindable = 0;
        hasSaved = false;
        add(start);
    }

    private void play(List<Step> steps, boolean walk) {
        requireScene();
        for (Step step : steps) {
            if (step instanceof Step.Load && !hasSaved) {
                throw new BadInputException(
                        "There is nothing to load. Put a \"save\" step between the scene's start and this one.");
            }
            hasSaved |= step instanceof Step.Save;
            int played = step instanceof Step.Play play ? play.ticks() : 0;
            ticks += played;
            rewindable = step instanceof Step.Load || step instanceof Step.ChangeScene ? 0 : rewindable + played;
        }
        if (ticks > MOST_TICKS) {
            throw new BadInputException("By here the lesson plays " + ticks + " ticks, but the most is " + MOST_TICKS
                    + ", which is an hour. Play fewer, or split the lesson.");
        }
        List<Script.Line> lines =
                steps.stream().map(step -> new Script.Line(line, step)).toList();
        add(new Action.Play(line, new Script(lesson.file(), lines), walk));
    }

    private void rewind(Action.Rewind rewind) {
        requireScene();
        if (rewind.ticks() > rewindable) {
            throw new BadInputException("This goes back " + rewind.ticks() + " ticks, but only " + rewindable
                    + " have been played since the scene's start or its last load.");
        }
        rewindable -= rewind.ticks();
        add(rewind);
    }

    private static int ticksToRewind(String text) {
        if (!text.matches("0*[1-9]\\d{0,8}")) {
            throw new BadInputException("The step is written \"rewind N\", with a number of ticks such as 120.");
        }
        return Integer.parseInt(text);
    }

    private void addToRun(Action action) {
        requireScene();
        add(action);
    }

    private void add(Action action) {
        if (actions.size() == MOST_ACTIONS) {
            throw new BadInputException("A lesson has at most " + MOST_ACTIONS + " steps. Split this one.");
        }
        actions.add(action);
    }

    /** Reads settings such as {@code gap=20 name=Red fox}. */
    private Map<String, String> settings(String id, String text) {
        Map<String, String> options = new LinkedHashMap<>();
        for (String setting : text.isEmpty() ? new String[0] : SETTINGS.split(text.replaceAll(" ?= ?", "="), -1)) {
            String[] parts = setting.split("=", 2);
            if (parts.length < 2) {
                throw new BadInputException(Names.quote(setting) + " is no option. Write one as NAME=VALUE.");
            }
            infoOf(id).requireOption(parts[0], parts[1]);
            options.put(parts[0], parts[1]);
        }
        return Map.copyOf(options);
    }

    private SceneInfo infoOf(String id) {
        return Objects.requireNonNull(
                infos.computeIfAbsent(id, key -> catalog.require(key).info()));
    }

    private Action.Start requireScene() {
        if (scene == null) {
            throw new BadInputException("No scene is open here. Put a step such as \"scene gardener\" above this one.");
        }
        return scene;
    }

    private static String required(String rest, String form) {
        if (rest.isEmpty()) {
            throw new BadInputException("Something is missing. The step is written \"" + form + "\".");
        }
        return rest;
    }

    private static String choice(String kind, String word, List<String> choices) {
        String lower = word.toLowerCase(Locale.ROOT);
        if (!choices.contains(lower)) {
            throw new BadInputException("There is no " + kind + " " + Names.quote(word) + ". The " + kind + "s are "
                    + Names.listWithHint(lower, choices));
        }
        return lower;
    }
}
