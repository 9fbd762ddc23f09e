BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('5');
CREATE TABLE attempts (
	learner VARCHAR NOT NULL, 
	at VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	skill VARCHAR NOT NULL, 
	idea VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	"right" BOOLEAN NOT NULL, 
	loss FLOAT NOT NULL, 
	level INTEGER NOT NULL, position VARCHAR DEFAULT '' NOT NULL, move VARCHAR DEFAULT '' NOT NULL, grade VARCHAR DEFAULT '' NOT NULL, imported BOOLEAN DEFAULT 0 NOT NULL, "key" VARCHAR DEFAULT '' NOT NULL, best VARCHAR DEFAULT '' NOT NULL, aid VARCHAR DEFAULT '' NOT NULL, judged VARCHAR DEFAULT '' NOT NULL, link VARCHAR DEFAULT '' NOT NULL, 
	PRIMARY KEY (learner, at)
);
INSERT INTO "attempts" VALUES('local','2026-03-01T10:00:00.000000+00:00','euchre','bowers','','lesson',1,0.0,1,'','','',0,'','','','','');
INSERT INTO "attempts" VALUES('local','2026-03-01T10:01:00.000000+00:00','euchre','lead','E7.6','practice',0,0.31,2,'','','',0,'','','','','');
CREATE TABLE classes (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	teacher_key VARCHAR NOT NULL, archived BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT one_classes_name UNIQUE (name)
);
INSERT INTO "classes" VALUES('class:6259140f74486520','3B','9BxL-IygoWHdvd1Vk-Dd8C8i',0);
CREATE TABLE games (
	learner VARCHAR NOT NULL, 
	at VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	seed VARCHAR NOT NULL, 
	setup VARCHAR NOT NULL, 
	ours INTEGER NOT NULL, 
	theirs INTEGER NOT NULL, 
	feats INTEGER NOT NULL, person INTEGER DEFAULT '0' NOT NULL, transcript JSON DEFAULT 'null' NOT NULL, imported BOOLEAN DEFAULT 0 NOT NULL, "key" VARCHAR DEFAULT '' NOT NULL, 
	PRIMARY KEY (learner, at)
);
INSERT INTO "games" VALUES('local','2026-03-01T10:03:00.000000+00:00','euchre','5f2a','5 stick club',5,3,1,0,'null',0,'euchre/5f2a');
CREATE TABLE learners (
	id VARCHAR NOT NULL, 
	class_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	place INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT one_learners_code UNIQUE (code)
);
INSERT INTO "learners" VALUES('1b57cbdb1d13d4efae32e12113128c3c','class:6259140f74486520','Learner One','RYJWH5',1);
CREATE TABLE lessons (
	learner VARCHAR NOT NULL, 
	at VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, imported BOOLEAN DEFAULT 0 NOT NULL, "key" VARCHAR DEFAULT '' NOT NULL, 
	PRIMARY KEY (learner, at)
);
INSERT INTO "lessons" VALUES('local','2026-03-01T10:02:00.000000+00:00','euchre/01-first-deal',0,'');
CREATE TABLE saves (
	learner VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	value JSON NOT NULL, 
	PRIMARY KEY (learner, name)
);
INSERT INTO "saves" VALUES('local','euchre/preferences','{"version": 1, "setup": "5 stick club", "pace": 0.3, "ring": false, "coach": true}');
INSERT INTO "saves" VALUES('local','sette/game','{"version": 1, "began": "2026-03-01T11:00:00.000000+00:00", "setup": "4 ferri reads 6", "seed": "77aa", "deals": ["bet 2"], "last_round": 6}');
INSERT INTO "saves" VALUES('local','summary','{"version": 1, "records": 4, "answers": 2, "right": 1, "latest": [{"at": "2026-03-01T10:00:00.000000+00:00", "game": "euchre", "skill": "bowers", "source": "lesson", "right": true}, {"at": "2026-03-01T10:01:00.000000+00:00", "game": "euchre", "skill": "lead", "source": "practice", "right": false, "idea": "E7.6", "loss": 0.31, "level": 2}], "skills": {"euchre/bowers": {"answers": 1, "recent": [true], "trail": [["", true]], "schedule": {"card_id": 0, "state": 1, "step": 1, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "2026-03-01T10:10:00+00:00", "last_review": "2026-03-01T10:00:00+00:00"}}, "euchre/lead": {"answers": 1, "recent": [false], "trail": [["E7.6", false]], "run": -1, "schedule": {"card_id": 0, "state": 1, "step": 0, "stability": 0.212, "difficulty": 6.4133, "due": "2026-03-01T10:02:00+00:00", "last_review": "2026-03-01T10:01:00+00:00"}}}, "topics": [[{"game": "euchre", "skill": "bowers"}, false], [{"game": "euchre", "skill": "lead", "idea": "E7.6"}, true]], "lessons": ["euchre/01-first-deal"], "games": {"euchre": {"played": 1, "won": 1, "feats": 1}}}');
INSERT INTO "saves" VALUES('local','euchre/game','{"id": "b4ba71cca8f0dbfe", "kind": "euchre", "setup": "5 stick club", "hints": true, "alone": true, "host": "you", "seats": [{"id": "you", "name": "", "stand_in": false, "ready": false, "reviewing": false, "left": false, "has_moved": true, "made_for_them": []}, null, null, null], "game": {"seed": "77aa", "deals": ["pass, pass, pass, pass, call H, JD, 9H, AH, JH, AD, TD, QS, 9D, QD, QH, KH, KD, AC, TC, KS, 9C, QC, JS, TH, AS", "call C, 9D, JC, KC, TC, 9C, AS, TS, KS"]}, "match": 1, "began": "2026-03-01T11:00:00.000000+00:00", "recorded": false, "duplicate": "", "by_teacher": false, "touched": 0, "version": 2}');
INSERT INTO "saves" VALUES('class:6259140f74486520','homework','{"version": 1, "assignments": [{"id": "assigned", "set_at": "2026-03-01T09:00:00.000000+00:00", "lessons": ["euchre/04-bowers"], "practice": [["sette", "totals"]]}]}');
INSERT INTO "saves" VALUES('class:6259140f74486520','board','{"version": 2, "question": {"game": "sette", "skill": "totals", "seed": 1}, "stage": "voting", "votes": {"1b57cbdb1d13d4efae32e12113128c3c": [1]}}');
CREATE TABLE settings (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
CREATE INDEX attempts_by_key ON attempts (learner, "key");
CREATE INDEX lessons_by_key ON lessons (learner, "key");
CREATE INDEX games_by_key ON games (learner, "key");
CREATE INDEX attempts_by_source ON attempts (learner, source, at);
COMMIT;
